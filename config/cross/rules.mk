# Builds for other systems. Each has its own folder under build, and runs as a make of its own.

.PHONY: standalone windows musl macos android

# The shared library for this machine, needing only its C library. It reuses the generators' objects.
standalone:
	@$(INSTALL_PACKAGES) build cross
	@$(MAKE) -s $(SOURCES)/fetched $(LIBRARY_OBJECTS) $(DISPATCH_OBJECTS)
	@$(MAKE) BUNDLED=1 BUILD=build/standalone SYSTEM_LIBS=-pthread $(if $(X86),'NASM_FLAGS=-felf64 -DELF -DPIC') \
		LDFLAGS=-s 'LIBRARY_OBJECTS=$(LIBRARY_OBJECTS)' 'DISPATCH_OBJECTS=$(DISPATCH_OBJECTS)' \
		build/standalone/libworldseed.so build/standalone/licenses

# One DLL that needs only Windows itself, its import library, and the commands that need no server.
# GCC cannot align the Windows stack for AVX, so the assembler makes every vector move unaligned.
WINDOWS := BUNDLED=1 BUILD=build/windows CC=x86_64-w64-mingw32-gcc PIC= 'NASM_FLAGS=-fwin64 -DWIN64' \
	'CPPFLAGS=-D__USE_MINGW_ANSI_STDIO -Wno-format' 'CFLAGS=-O2 -Wa,-muse-unaligned-vector-move' \
	'LDFLAGS=-static -s' 'SYSTEM_LIBS=-pthread -lbcrypt'
windows:
	@$(INSTALL_PACKAGES) build cross windows
	@$(MAKE) $(SOURCES)/fetched
	@$(MAKE) $(WINDOWS) $(addprefix build/windows/,worldseed.dll worldseed.exe licenses)

MUSL := BUNDLED=1 BUILD=build/musl CC=musl-gcc CFLAGS=-O2
musl:
	@$(INSTALL_PACKAGES) build cross musl
	@$(MAKE) $(SOURCES)/fetched
	@$(MAKE) $(MUSL) $(addprefix build/musl/,libworldseed.so libworldseed.a licenses)

# Zig carries the headers of macOS. On a Mac, `MACOS_CC=cc` uses Apple's compiler.
MACOS_CC ?= zig cc -target aarch64-macos
macos:
	@$(INSTALL_PACKAGES) build cross
	@$(MAKE) $(SOURCES)/fetched
	@$(MAKE) BUNDLED=1 BUILD=build/macos 'CC=$(MACOS_CC)' PIC=-fvisibility=hidden 'CFLAGS=-O2 -g0' \
		build/macos/libworldseed.dylib build/macos/licenses

$(BUILD)/libworldseed.dylib: $(SHARED_OBJECTS)
	$(SAY) $(CC) $(CFLAGS) $(LDFLAGS) -dynamiclib -install_name @rpath/libworldseed.dylib $^ $(ENGINE_LIBS) -o $@

# The DLL exports the names that the public headers mention.
$(BUILD)/worldseed.def: $(SHARED_OBJECTS)
	@$(CC) -Iinclude -E include/worldseed/worldseed.h | grep -ow 'ws_[a-z0-9_]*' > $@.names
	$(SAY) x86_64-w64-mingw32-nm --defined-only --extern-only $^ | awk 'BEGIN { print "EXPORTS" } \
		NR == FNR { public[$$0]; next } $$3 in public { print $$3, ($$2 == "T" ? "" : "DATA") }' $@.names - > $@

$(BUILD)/worldseed.dll: $(BUILD)/worldseed.def $(SHARED_OBJECTS)
	$(SAY) $(CC) $(CFLAGS) $(LDFLAGS) -shared $^ $(ENGINE_LIBS) -Wl,--out-implib,$(BUILD)/worldseed.lib -o $@

$(BUILD)/manifest.o: config/cross/worldseed.manifest
	@mkdir -p $(@D)
	$(SAY) echo '1 24 "$<"' | x86_64-w64-mingw32-windres -O coff -o $@

WINDOWS_PROGRAM_OBJECTS := $(BUILD)/manifest.o $(NATIVE_OBJECTS) $(SHARED_OBJECTS)
$(BUILD)/worldseed.exe: $(filter-out %/serve.o %/health.o,$(CLI_OBJECTS)) $(WINDOWS_PROGRAM_OBJECTS)
	$(SAY) $(CC) $(CFLAGS) $(LDFLAGS) $^ $(ENGINE_LIBS) -o $@
