using System;
using System.Runtime.InteropServices;

namespace Worldseed
{
    // A SafeHandle is not closed while another thread's call is using it.
    internal sealed class EngineHandle : SafeHandle
    {
        public EngineHandle() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.ws_engine_close(handle);
            return true;
        }
    }

    // The declarations of <worldseed/engine.h>. Text is passed as terminated UTF-8 bytes.
    internal static class Native
    {
        private const string Library = "worldseed";
        private const CallingConvention C = CallingConvention.Cdecl;

        [DllImport(Library, CallingConvention = C)]
        public static extern EngineHandle ws_engine_open();

        [DllImport(Library, CallingConvention = C)]
        public static extern void ws_engine_close(IntPtr engine);

        [DllImport(Library, CallingConvention = C)]
        public static extern void ws_engine_set_memo_limit(EngineHandle engine, UIntPtr bytes);

        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr ws_engine_add_pack(EngineHandle engine, byte[] name, byte[] json, UIntPtr size);

        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr ws_engine_add_map(EngineHandle engine, byte[] name, byte[] png, UIntPtr size);

        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr ws_engine_get(EngineHandle engine, byte[] url);

        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr ws_engine_post(EngineHandle engine, byte[] url, byte[] png, UIntPtr size);

        [DllImport(Library, CallingConvention = C)]
        public static extern int ws_response_status(IntPtr response);

        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr ws_response_type(IntPtr response);

        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr ws_response_body(IntPtr response);

        [DllImport(Library, CallingConvention = C)]
        public static extern UIntPtr ws_response_size(IntPtr response);

        [DllImport(Library, CallingConvention = C)]
        public static extern int ws_response_revision(IntPtr response);

        [DllImport(Library, CallingConvention = C)]
        public static extern void ws_response_free(IntPtr response);
    }
}
