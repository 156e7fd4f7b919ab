using System;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace Worldseed
{
    /// <summary>
    /// Answers URLs in this process, through the native library. Open one and share it, since it keeps
    /// recent planets and cities. A refused request throws <see cref="ProblemException"/>.
    /// </summary>
    public sealed class Engine : IWorldSource
    {
        private readonly EngineHandle handle;

        /// <param name="memoMegabytes">Limits the memory that keeps planets and cities between calls: 128 unless set.</param>
        public Engine(int? memoMegabytes = null)
        {
            if (memoMegabytes < 0)
                throw new ArgumentOutOfRangeException(nameof(memoMegabytes), memoMegabytes, "It must be 0 or more.");
            handle = Native.ws_engine_open();
            if (handle.IsInvalid)
                throw new OutOfMemoryException("Cannot open a worldseed engine.");
            if (memoMegabytes.HasValue)
                Native.ws_engine_set_memo_limit(handle, (UIntPtr)((ulong)memoMegabytes.Value << 20));
        }

        /// <summary>Answers a path and query on the calling thread.</summary>
        public Response Get(string url) => Take(Native.ws_engine_get(handle, Terminated(url, nameof(url))));

        /// <summary>The same with a picture, for the routes that take one.</summary>
        public Response Post(string url, byte[] png) =>
            Take(Native.ws_engine_post(handle, Terminated(url, nameof(url)), png, SizeOf(png, nameof(png))));

        /// <summary>Adds a content pack, which URLs then choose with ?pack=NAME.</summary>
        public Response AddPack(string name, byte[] json) =>
            Take(Native.ws_engine_add_pack(handle, Terminated(name, nameof(name)), json, SizeOf(json, nameof(json))));

        /// <summary>Adds a galaxy's density map, which URLs then choose with ?shape=NAME.</summary>
        public Response AddMap(string name, byte[] png) =>
            Take(Native.ws_engine_add_map(handle, Terminated(name, nameof(name)), png, SizeOf(png, nameof(png))));

        /// <summary>Answers on the thread pool. Cancelling stops only a request that has not begun.</summary>
        public Task<Response> GetAsync(string url, CancellationToken cancellation = default(CancellationToken)) =>
            Task.Run(() => Get(url), cancellation);

        /// <inheritdoc/>
        public Task<Response> PostAsync(string url, byte[] png, CancellationToken cancellation = default(CancellationToken)) =>
            Task.Run(() => Post(url, png), cancellation);

        /// <summary>Frees the engine once the calls in progress end. Its responses stay valid.</summary>
        public void Dispose() => handle.Dispose();

        // C would stop at a zero. As an escape it is refused by name.
        private static byte[] Terminated(string text, string name) =>
            Encoding.UTF8.GetBytes((text ?? throw new ArgumentNullException(name)).Replace("\0", "%00") + "\0");

        private static UIntPtr SizeOf(byte[] bytes, string name) =>
            (UIntPtr)(uint)(bytes ?? throw new ArgumentNullException(name)).Length;

        private static Response Take(IntPtr response)
        {
            try
            {
                var body = new byte[(int)Native.ws_response_size(response)];
                Marshal.Copy(Native.ws_response_body(response), body, 0, body.Length);
                string type = Marshal.PtrToStringAnsi(Native.ws_response_type(response));
                return new Response(Native.ws_response_status(response), type, Native.ws_response_revision(response), body).OrThrow();
            }
            finally
            {
                Native.ws_response_free(response);
            }
        }
    }
}
