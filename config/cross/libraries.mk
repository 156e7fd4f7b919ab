# With BUNDLED=1, the engine's C libraries are compiled from the distribution's source packages and
# linked in, for targets that pkg-config knows nothing of. Only the files that we call are compiled.

SOURCES := build/sources
SOURCE_PACKAGES := jansson libdeflate libjpeg-turbo libpng1.6 utf8proc zlib

$(SOURCES)/fetched:
	$(SAY) sh config/cross/fetch-sources.sh $(@D) $(SOURCE_PACKAGES)
	@sh config/cross/configure-sources.sh $(@D)
	@touch $@

ifdef BUNDLED
BUNDLED_SOURCES := $(wildcard $(addprefix $(SOURCES)/, \
	jansson/src/*.c \
	$(addprefix libdeflate/lib/,adler32.c crc32.c utils.c *_compress.c */cpu_features.c) \
	$(addprefix libjpeg-turbo/,jcapi*.c jccoefct.c jccolor.c jcdctmgr.c jchuff.c jcinit.c jcma*.c jcomapi.c \
		jcparam.c jcphuff.c jcprepct.c jcsample.c jdatadst.c jerror.c jfdct*.c jmemmgr.c jmemnobs.c jutils.c \
		$(if $(NASM_FLAGS),simd/x86_64/jsimd.c,jsimd_none.c)) \
	$(addprefix libpng1.6/png,.c error.c get.c mem.c r*.c set.c trans.c w*.c) \
	utf8proc/utf8proc.c \
	$(addprefix zlib/,adler32.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c)))

PACKAGE_CFLAGS = -DUTF8PROC_STATIC $(addprefix -isystem$(SOURCES)/,jansson/src libdeflate libjpeg-turbo libpng1.6 utf8proc zlib)
BUNDLED_OBJECTS := $(BUNDLED_SOURCES:$(SOURCES)/%.c=$(BUILD)/bundled/%.o)
ENGINE_LIBS = $(SYSTEM_LIBS) -lm
PACKAGE_LIBS = $(ENGINE_LIBS)

# libjpeg must not read its settings from the environment, libpng's SIMD files are not compiled, and
# the last two flags stop zlib and libpng from taking macOS for the classic Mac OS.
BUNDLED_DEFINES := -DNDEBUG -DHAVE_STDINT_H -DHAVE_UNISTD_H -DNO_GETENV -DNO_PUTENV -DPNG_ARM_NEON_OPT=0 -Dfdopen=fdopen -include math.h

$(BUILD)/bundled/%.o: $(SOURCES)/%.c
	@mkdir -p $(@D)
	$(SAY) $(CC) $(PACKAGE_CFLAGS) $(BUNDLED_DEFINES) $(PIC) $(CFLAGS) $(BUNDLED_CFLAGS) -w -c $< -o $@

# On x86-64, NASM_FLAGS turns on libjpeg-turbo's SIMD, which gives the same bytes sooner.
ifdef NASM_FLAGS
JPEG_SIMD := $(SOURCES)/libjpeg-turbo/simd
JPEG_ASSEMBLY := $(filter-out $(wildcard $(JPEG_SIMD)/x86_64/*ext-*.asm),$(wildcard $(JPEG_SIMD)/x86_64/*.asm))
BUNDLED_OBJECTS += $(JPEG_ASSEMBLY:$(SOURCES)/%.asm=$(BUILD)/bundled/%.o)
BUNDLED_DEFINES += -DWITH_SIMD

$(BUILD)/bundled/%.o: $(SOURCES)/%.asm
	@mkdir -p $(@D)
	$(SAY) nasm $(NASM_FLAGS) -D__x86_64__ -I$(JPEG_SIMD)/nasm/ -I$(JPEG_SIMD)/x86_64/ $< -o $@
endif

# Whoever ships the build must ship these with it.
$(BUILD)/licenses: $(SOURCES)/fetched LICENSE
	@mkdir -p $@
	@cp LICENSE $@/worldseed.txt
	@for package in $(SOURCE_PACKAGES); do cp $(SOURCES)/$$package/debian/copyright $@/$$package.txt || exit 1; done
	@touch $@
endif
