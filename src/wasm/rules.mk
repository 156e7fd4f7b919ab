# `make wasm` builds the npm package build/worldseed-VERSION.tgz, from the folder build/wasm/package.

WASM_CC ?= clang
WASM_BUILD := BUILD=build/wasm 'CC=$(WASM_CC) --target=wasm32-wasi' PIC= CPPFLAGS=-Isrc/wasm/one_thread \
	'CFLAGS=-O2 -msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext'
WASM_PACKAGE := build/wasm/package
# With the stack first, an overflow traps. Below 2 GB, JavaScript sees no pointer as negative.
WASM_LINK := -mexec-model=reactor -Wl,--import-undefined,--export-dynamic,--strip-all \
	-Wl,--stack-first,-z,stack-size=1048576,--max-memory=1073741824

.PHONY: wasm
wasm:
	@$(INSTALL_PACKAGES) build wasm
	@$(MAKE) $(WASM_BUILD) build/worldseed-$(VERSION).tgz

# The lists of objects are set after this file is read.
.SECONDEXPANSION:
$(WASM_PACKAGE)/worldseed.wasm: $$(call objects,src/wasm/host.c src/host/memo.c src/host/ledger.c) \
		$$(DISPATCH_OBJECTS) $$(LIBRARY_OBJECTS)
	@mkdir -p $(@D)
	$(SAY) $(CC) $(CFLAGS) $(WASM_LINK) $^ -o $@

build/worldseed-$(VERSION).tgz: $(WASM_PACKAGE)/worldseed.wasm $(wildcard src/wasm/*.js src/wasm/*.json) \
		docs/offline.md $$(NODE_MODULES)
	@cp src/wasm/*.js LICENSE $(WASM_PACKAGE)
	@gzip -9n < $< | base64 -w0 | sed "s/.*/export default '&';/" > $(WASM_PACKAGE)/embedded.js
	@cp docs/offline.md $(WASM_PACKAGE)/README.md
	@sed 's/@VERSION@/$(VERSION)/' src/wasm/package.in.json > $(WASM_PACKAGE)/package.json
	@$(NODE_BIN)/tsc -p src/wasm --noEmit false --emitDeclarationOnly --outDir $(WASM_PACKAGE)
	$(SAY) npm pack --silent --pack-destination build ./$(WASM_PACKAGE) > /dev/null
