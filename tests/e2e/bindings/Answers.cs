// Answers a list of requests through the library, or the server that the argument names.
// bindings.test.mjs describes the formats.
using System;
using System.IO;
using System.Linq;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using Worldseed;

static class Answers
{
    static readonly byte[] Picture = File.ReadAllBytes("heart.png");

    static void Main(string[] args)
    {
        using (IWorldSource world = args.Length > 0 ? new HttpSource(args[0]) : (IWorldSource)OpenEngine())
        using (Stream output = Console.OpenStandardOutput())
        {
            CheckEdges(world);
            var lines = File.ReadAllLines("requests.txt").AsParallel().AsOrdered().WithDegreeOfParallelism(2);
            foreach (Response answer in lines.Select(line => Ask(world, line.Split(' ')).Result))
            {
                byte[] head = Encoding.UTF8.GetBytes($"{answer.Status} {answer.Revision} {answer.Body.Length} {answer.MediaType}\n");
                output.Write(head, 0, head.Length);
                output.Write(answer.Body, 0, answer.Body.Length);
            }
        }
    }

    static Engine OpenEngine()
    {
        var closed = new Engine(memoMegabytes: 0);
        closed.Dispose();
        Throws<ObjectDisposedException>(() => closed.Get("/ship/1"));
        Throws<ArgumentOutOfRangeException>(() => new Engine(-1));

        var engine = new Engine();
        Throws<ProblemException>(() => engine.AddPack("broken", new byte[0]));
        Throws<ProblemException>(() => engine.Get("/seed/a\0b"));
        engine.AddPack("tea-road", File.ReadAllBytes("tea-road.json"));
        engine.AddMap("heart", Picture);
        return engine;
    }

    static async Task<Response> Ask(IWorldSource world, string[] words)
    {
        try
        {
            return await (words[0] == "POST" ? world.PostAsync(words[1], Picture) : world.GetAsync(words[1]));
        }
        catch (ProblemException problem)
        {
            return problem.Response;
        }
    }

    static void CheckEdges(IWorldSource world)
    {
        Throws<ArgumentNullException>(() => world.GetAsync(null).GetAwaiter().GetResult());
        Throws<OperationCanceledException>(() => world.GetAsync("/ship/1", new CancellationToken(true)).GetAwaiter().GetResult());
        Throws<InvalidOperationException>(() => world.GetAsync("/ship/1").Result.ReadR16(1));
        Response window = world.GetAsync("/noise/1.f32?width=3&height=2").Result;
        Throws<ArgumentException>(() => window.ReadF32(4));
        if (window.ReadF32(3)[1, 2] != world.GetAsync("/noise/1.f32?x=2&y=1&width=1&height=1").Result.ReadF32(1)[0, 0])
            throw new Exception("A grid is not [row, column].");
    }

    static void Throws<T>(Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T)
        {
            return;
        }
        throw new Exception($"There was no {typeof(T).Name}.");
    }
}
