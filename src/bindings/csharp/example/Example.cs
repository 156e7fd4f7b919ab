using System;
using System.Threading.Tasks;
using Worldseed;

static class Example
{
    static void Main(string[] args) => RunAsync(args).Wait();

    static async Task RunAsync(string[] args)
    {
        using (IWorldSource world = args.Length > 0 ? new HttpSource(args[0]) : (IWorldSource)new Engine())
        {
            Console.Write((await world.GetAsync("/galaxy/42/start")).Text);
            ushort[,] heights = (await world.GetAsync("/planet/42/map/height.r16?width=256")).ReadR16(256);
            Console.WriteLine($"The middle of the map is at {heights[64, 128] / 2 - 16384} m");
        }
    }
}
