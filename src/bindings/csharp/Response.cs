using System;
using System.Text;

namespace Worldseed
{
    /// <summary>The server's answer to a URL.</summary>
    public sealed class Response
    {
        internal Response(int status, string mediaType, int revision, byte[] body)
        {
            Status = status;
            MediaType = mediaType;
            Revision = revision;
            Body = body;
        }

        /// <summary>As in HTTP: 200, unless this came with a <see cref="ProblemException"/>.</summary>
        public int Status { get; }

        /// <summary>The Content-Type, such as "image/png".</summary>
        public string MediaType { get; }

        /// <summary>The revision of the generator that answered, or 0 if none did.</summary>
        public int Revision { get; }

        /// <summary>The bytes, which belong to the caller.</summary>
        public byte[] Body { get; }

        /// <summary>JSON or CSV as text, for the parser that your engine has.</summary>
        public string Text => Encoding.UTF8.GetString(Body);

        /// <summary>The samples of an .r16 answer, as [row, column] from the top left.</summary>
        public ushort[,] ReadR16(int width) => ReadGrid<ushort>(width, sizeof(ushort));

        /// <summary>The samples of an .f32 answer, as [row, column] from the top left.</summary>
        public float[,] ReadF32(int width) => ReadGrid<float>(width, sizeof(float));

        internal Response OrThrow() => Status == 200 ? this : throw new ProblemException(this);

        // Both formats are little-endian, as is every processor that the engines run on.
        private T[,] ReadGrid<T>(int width, int sampleSize)
        {
            if (MediaType != "application/octet-stream")
                throw new InvalidOperationException($"The answer is {MediaType}. Ask for .r16 or .f32.");
            if (width < 1 || Body.Length % ((long)width * sampleSize) != 0)
                throw new ArgumentException($"{Body.Length / sampleSize} samples do not make rows of {width}.", nameof(width));
            var grid = new T[Body.Length / sampleSize / width, width];
            Buffer.BlockCopy(Body, 0, grid, 0, Body.Length);
            return grid;
        }
    }

    /// <summary>A request that was refused. The message has the problem's JSON, whose "detail" names the cause.</summary>
    public sealed class ProblemException : Exception
    {
        internal ProblemException(Response response) : base($"Status {response.Status}: {response.Text.Trim()}")
        {
            Response = response;
        }

        /// <summary>The status, and the RFC 9457 problem.</summary>
        public Response Response { get; }
    }
}
