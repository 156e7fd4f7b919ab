using System;
using System.Collections.Generic;
using System.Linq;
using System.Net;
using System.Net.Http;
using System.Threading;
using System.Threading.Tasks;

namespace Worldseed
{
    /// <summary>
    /// Asks a worldseed server. A refused request throws <see cref="ProblemException"/>, and a server
    /// that cannot be reached throws <see cref="HttpRequestException"/>.
    /// </summary>
    public sealed class HttpSource : IWorldSource
    {
        private readonly string server;
        private readonly HttpClient client;

        /// <param name="server">Such as "http://localhost:8080".</param>
        public HttpSource(string server)
        {
            this.server = new Uri(server, UriKind.Absolute).AbsoluteUri.TrimEnd('/');
            client = new HttpClient(new HttpClientHandler { AutomaticDecompression = DecompressionMethods.GZip });
        }

        /// <inheritdoc/>
        public async Task<Response> GetAsync(string url, CancellationToken cancellation = default(CancellationToken)) =>
            await ReadAsync(client.GetAsync(Resolve(url), cancellation)).ConfigureAwait(false);

        /// <inheritdoc/>
        public async Task<Response> PostAsync(string url, byte[] png, CancellationToken cancellation = default(CancellationToken)) =>
            await ReadAsync(client.PostAsync(Resolve(url), new ByteArrayContent(png), cancellation)).ConfigureAwait(false);

        /// <summary>Closes the connections, and cancels the requests in progress.</summary>
        public void Dispose() => client.Dispose();

        // Without its slash, a path could become part of the server's name.
        private string Resolve(string url) =>
            (url ?? throw new ArgumentNullException(nameof(url))).StartsWith("/", StringComparison.Ordinal)
                ? server + url
                : throw new ArgumentException($"'{url}' must start with a slash, as /galaxy/42 does.", nameof(url));

        private static async Task<Response> ReadAsync(Task<HttpResponseMessage> request)
        {
            using (HttpResponseMessage reply = await request.ConfigureAwait(false))
            {
                byte[] body = await reply.Content.ReadAsByteArrayAsync().ConfigureAwait(false);
                int revision = 0;
                if (reply.Headers.TryGetValues("World-Revision", out IEnumerable<string> values))
                    int.TryParse(values.First(), out revision);
                return new Response((int)reply.StatusCode, reply.Content.Headers.ContentType?.ToString() ?? "", revision, body).OrThrow();
            }
        }
    }
}
