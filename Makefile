# `make` builds, `make run` serves, `make test` tests. CONTRIBUTING.md lists the other targets.

BUILD ?= build
CFLAGS ?= -O2 -g
# For programs that run during the build, when CC is a cross-compiler.
HOST_CC ?= cc
# Generated C is the same for every compiler, so all builds share it.
TABLES := build/tables
SAY = $(if $(V),,@echo '  $@' && )
MAKEFLAGS += --no-builtin-rules --no-print-directory
ifeq ($(MAKELEVEL)$(filter -j%,$(MAKEFLAGS)),0)
MAKEFLAGS += -j$(shell nproc)
endif
.DELETE_ON_ERROR:
.SECONDARY:
.DEFAULT_GOAL := all

VERSION := $(shell sed -n 's/^\#define WS_VERSION "\(.*\)"/\1/p' include/worldseed/status.h)
# Raised by a release that changes the layout of a public struct.
SONAME := libworldseed.so.2
ENGINE_PACKAGES := jansson libpng libjpeg libdeflate libutf8proc
PACKAGES := $(ENGINE_PACKAGES) libmicrohttpd libsodium
PACKAGE_CFLAGS = $(patsubst -I%,-isystem%,$(shell pkg-config --cflags $(PACKAGES)))
ENGINE_LIBS = $(shell pkg-config --libs $(ENGINE_PACKAGES)) -pthread -lm
PACKAGE_LIBS = $(shell pkg-config --libs $(PACKAGES)) -pthread -lm

WARNINGS := -Wall -Wextra -Wshadow -Wvla -Wformat=2 -Wno-format-nonliteral -Wstrict-prototypes \
	-Wmissing-prototypes -Wno-missing-field-initializers
# These come last, so that no CFLAGS can change a world.
EXACT := -std=c11 -fno-fast-math -ffp-contract=off -fno-math-errno -fexcess-precision=standard
COMPILE = $(CC) -Iinclude -Isrc -I$(TABLES) -idirafter $(TABLES)/system $(PIC) $(WARNINGS) \
	$(if $(WERROR),-Werror) $(if $(NO_AVX512),-DWS_NO_AVX512) $(SYSTEM_CFLAGS) $(CPPFLAGS) $(CFLAGS) $(EXACT) -MMD -MP
PIC ?= -fPIC -fno-semantic-interposition -fvisibility=hidden
X86 := $(filter x86_64-%,$(shell $(CC) -dumpmachine 2>/dev/null))
# On s390x, GCC's "standard" precision works floats as doubles; "fast" rounds as all others do.
ifneq ($(filter s390x-%,$(shell $(CC) -dumpmachine 2>/dev/null)),)
EXACT := $(subst =standard,=fast,$(EXACT))
endif
ifneq ($(findstring clang,$(shell $(CC) --version 2>/dev/null)),)
EXACT := $(filter-out -fexcess-precision=%,$(EXACT))
endif
# Clang 14 can vectorise plain code wrongly for WebAssembly. Our own kernels stay vectors.
ifneq ($(filter wasm32-%,$(shell $(CC) -dumpmachine 2>/dev/null)),)
EXACT += -fno-slp-vectorize -fno-vectorize
endif

sources = $(sort $(shell find $(1) -name '*.c' -not -path '*/tools/*'))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1)) $(if $(X86),$(foreach set,avx2 $(if $(NO_AVX512),,avx512), \
	$(patsubst %.c,$(BUILD)/obj/%.$(set).o,$(filter %.simd.c,$(1)))))

# A folder that turns data files into C says how in its own rules.mk.
LIBRARY_TABLES :=
ENGINE_TABLES :=
SERVER_TABLES :=
include config/cross/libraries.mk $(sort $(shell find src -name rules.mk))

LIBRARY_OBJECTS := $(call objects,$(call sources,src/core src/gen src/render) $(LIBRARY_TABLES))
# With the generators above, these answer URLs and need only a C library.
DISPATCH_OBJECTS := $(call objects,$(call sources,src/encode src/api))
# The host's files that use the operating system are for programs; the library has the rest.
NATIVE_SOURCES := $(addprefix src/host/,assets.c file.c folder.c machine.c native.c pages.c secrets.c \
	settings.c settings_table.c sha256.c)
ENGINE_OBJECTS := $(call objects,$(filter-out $(NATIVE_SOURCES),$(call sources,src/host)) $(ENGINE_TABLES))
NATIVE_OBJECTS := $(call objects,$(NATIVE_SOURCES))
SHARED_OBJECTS := $(LIBRARY_OBJECTS) $(DISPATCH_OBJECTS) $(ENGINE_OBJECTS) $(BUNDLED_OBJECTS)
SERVER_OBJECTS := $(ENGINE_OBJECTS) $(NATIVE_OBJECTS) $(call objects,$(call sources,src/http) $(SERVER_TABLES))
CLI_OBJECTS := $(call objects,$(call sources,src/cli))

$(SERVER_OBJECTS) $(CLI_OBJECTS): SYSTEM_CFLAGS = -D_GNU_SOURCE $(PACKAGE_CFLAGS)

.PHONY: all run clean
all: $(BUILD)/worldseed $(BUILD)/libworldseed.a $(BUILD)/libworldseed.so

$(BUILD)/obj/%.o: %.c | $(TABLES)/system/xxhash.h
	@mkdir -p $(@D)
	$(SAY) $(COMPILE) -c $< -o $@

$(BUILD)/obj/%.avx2.o: %.c | $(TABLES)/system/xxhash.h
	@mkdir -p $(@D)
	$(SAY) $(COMPILE) -DWS_KERNEL_AVX2 -mavx2 -c $< -o $@

$(BUILD)/obj/%.avx512.o: %.c | $(TABLES)/system/xxhash.h
	@mkdir -p $(@D)
	$(SAY) $(COMPILE) -DWS_KERNEL_AVX512 -mavx512f -mavx512bw -mavx512dq -mavx512vl -c $< -o $@

# xxHash is used as a header alone; this lets a cross-compiler find it and nothing beside it.
$(TABLES)/system/xxhash.h:
	@mkdir -p $(@D)
	@ln -sf "$$(pkg-config --variable=includedir libxxhash)/xxhash.h" $@

# A program that calls no ws_engine function takes only generators from this, and needs only -lm.
$(BUILD)/libworldseed.a: $(SHARED_OBJECTS)
	@rm -f $@
	$(SAY) $(AR) qcs $@ $^

$(BUILD)/libworldseed.so: $(SHARED_OBJECTS)
	$(SAY) $(CC) $(CFLAGS) $(LDFLAGS) -shared -Wl,-soname,$(SONAME),--no-undefined $^ $(ENGINE_LIBS) -o $@

$(BUILD)/worldseed: $(CLI_OBJECTS) $(SERVER_OBJECTS) $(DISPATCH_OBJECTS) $(LIBRARY_OBJECTS)
	$(SAY) $(CC) $(CFLAGS) $(LDFLAGS) $^ $(PACKAGE_LIBS) -o $@

# The packages come first, in a make of their own, because flags are read from pkg-config.
run:
	@$(INSTALL_PACKAGES) build
	@$(MAKE) SAY=@ $(BUILD)/worldseed config/daily.secret
	$(BUILD)/worldseed serve --config config/worldseed.json --daily-secret-file config/daily.secret

config/daily.secret:
	@sh docker/make-secret.sh $@

.PHONY: openapi gallery
gallery: $(BUILD)/worldseed
	@grep -v '^#' docs/images/sources.tsv | while read -r file url; do \
		$< get "$$url" --config config/worldseed.json -o "docs/images/$$file" || exit 1; done

openapi: $(BUILD)/worldseed
	$< get '/openapi.json?pretty' -o openapi/openapi.json
	$< get '/pack-schema.json?pretty' -o openapi/pack-schema.json

clean:
	rm -rf build

include config/packaging/rules.mk config/cross/rules.mk tests/rules.mk
-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
