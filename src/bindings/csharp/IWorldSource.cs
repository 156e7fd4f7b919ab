using System;
using System.Threading;
using System.Threading.Tasks;

namespace Worldseed
{
    /// <summary>
    /// Answers the URLs of the worldseed API. An <see cref="Engine"/> does so in this process and an
    /// <see cref="HttpSource"/> asks a server, with the same bytes. Any number of threads may share one.
    /// </summary>
    public interface IWorldSource : IDisposable
    {
        /// <summary>Answers a path and query, such as "/planet/42.png?type=ocean".</summary>
        /// <exception cref="ProblemException">The request was refused.</exception>
        Task<Response> GetAsync(string url, CancellationToken cancellation = default(CancellationToken));

        /// <summary>The same with a picture, for the routes that take one.</summary>
        /// <exception cref="ProblemException">The request was refused.</exception>
        Task<Response> PostAsync(string url, byte[] png, CancellationToken cancellation = default(CancellationToken));
    }
}
