// Calls a server through NSwag's client. Arguments: its URL, then pairs of a class and a URL to read as it.
using System;
using System.IO;
using System.Linq;
using System.Net.Http;
using Newtonsoft.Json;
using Worlds;

var http = new HttpClient();
var client = new Client(http) { BaseUrl = args[0] };
GalaxySector sector = await client.GetGalaxySectorXYAsync(seed: "42", x: 350, y: -290, include: [SectorInclude.Lanes, SectorInclude.Features]);
StarSystem system = await client.GetGalaxySystemIdAsync(seed: "42", id: sector.Stars.First().Id);
Console.WriteLine(system.Full_name);

using (var file = File.Create("ship.png"))
    await (await client.GetShipPngAsync(seed: "42", @class: ShipClass.Fighter)).Stream.CopyToAsync(file);

try
{
    await client.GetGalaxySystemIdAsync(seed: "42", id: "e0s0-999");
}
catch (ApiException<Problem> refusal)
{
    Console.WriteLine(refusal.Result.Detail);
}

for (int i = 1; i < args.Length; i += 2)
    JsonConvert.DeserializeObject(await http.GetStringAsync(args[0] + args[i + 1]), Type.GetType("Worlds." + args[i], true));
