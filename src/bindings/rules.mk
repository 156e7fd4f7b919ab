# `make bindings` writes the packages for Python, .NET, Unity and Godot to build/packages.
# `make python`, `make nuget`, `make unity` and `make godot` each write one kind.

# The x86-64 libraries that go inside them. PLATFORMS=linux needs no cross-compiler.
PLATFORMS ?= linux windows
# Debian's, for which packages.txt installs setuptools and wheel.
PYTHON ?= /usr/bin/python3

BINDINGS := src/bindings
PACKAGED := build/packages
STAGED := build/staged
CSHARP_SOURCES := $(wildcard $(BINDINGS)/csharp/*.cs)

TARGET_linux := standalone
NATIVE_linux := build/standalone/libworldseed.so
WHEEL_linux := linux_x86_64
RUNTIME_linux := linux-x64
TARGET_windows := windows
NATIVE_windows := build/windows/worldseed.dll
WHEEL_windows := win_amd64
RUNTIME_windows := win-x64

# Starts a package's folder afresh, with the manual and the licences of all that is linked in.
stage = rm -rf $(1) && mkdir -p $(1) $(PACKAGED) && cp docs/engines.md $(1)/README.md && \
	cp -r $(dir $(NATIVE_$(firstword $(PLATFORMS))))licenses $(1)

.PHONY: bindings native-libraries python nuget unity godot $(PLATFORMS:%=wheel-%)
bindings: python nuget unity godot

native-libraries:
	@$(INSTALL_PACKAGES) build bindings
	@for target in $(foreach platform,$(PLATFORMS),$(TARGET_$(platform))); do $(MAKE) -s $$target || exit 1; done

python: $(PLATFORMS:%=wheel-%)
$(PLATFORMS:%=wheel-%): wheel-%: native-libraries
	@$(call stage,$(STAGED)/$@)
	@cp -r $(BINDINGS)/python/worldseed $(STAGED)/$@
	@cp $(NATIVE_$*) $(STAGED)/$@/worldseed
	@sed 's/@VERSION@/$(VERSION)/; s/@PLATFORM@/$(WHEEL_$*)/' $(BINDINGS)/python/pyproject.in.toml > $(STAGED)/$@/pyproject.toml
	$(SAY) $(PYTHON) -m pip wheel --quiet --no-index --no-build-isolation --wheel-dir $(PACKAGED) ./$(STAGED)/$@

# .NET would otherwise report usage, look for updates and install a certificate in the user's home.
DOTNET := DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 \
	DOTNET_GENERATE_ASPNET_CERTIFICATE=0 DOTNET_NOLOGO=1 dotnet

# The project refers to no package, so its own folder stands in for a package source.
nuget: native-libraries
	@$(call stage,$(STAGED)/$@)
	@cp $(CSHARP_SOURCES) $(BINDINGS)/csharp/Worldseed.csproj $(STAGED)/$@
	@$(foreach each,$(PLATFORMS),install -D -t $(STAGED)/$@/runtimes/$(RUNTIME_$(each))/native $(NATIVE_$(each)) &&) true
	$(SAY) $(DOTNET) pack $(STAGED)/$@ --verbosity quiet --disable-build-servers \
		--source $(abspath $(STAGED)/$@) -p:Version=$(VERSION) --output $(PACKAGED)

UNITY_PACKAGE := $(STAGED)/unity/package
unity: native-libraries
	@$(call stage,$(UNITY_PACKAGE))
	@install -D -m 644 -t $(UNITY_PACKAGE)/Runtime $(CSHARP_SOURCES) $(BINDINGS)/csharp/unity/*.asmdef
	@install -D -t $(UNITY_PACKAGE)/Plugins $(foreach each,$(PLATFORMS),$(NATIVE_$(each)))
	@sed 's/@VERSION@/$(VERSION)/' $(BINDINGS)/csharp/unity/package.in.json > $(UNITY_PACKAGE)/package.json
	@sh $(BINDINGS)/csharp/unity/write-meta.sh $(UNITY_PACKAGE)
	$(SAY) tar -czf $(PACKAGED)/com.worldseed.engine-$(VERSION).tgz -C $(STAGED)/unity package

godot:
	@mkdir -p $(PACKAGED)
	$(SAY) $(PYTHON) -m zipfile -c $(PACKAGED)/worldseed-godot-$(VERSION).zip $(BINDINGS)/godot/addons

.PHONY: test-bindings
test-bindings:
	@$(INSTALL_PACKAGES) build test test-bindings
	@$(MAKE) all $(NODE_MODULES)
	@$(MAKE) bindings
	@$(MAKE) wasm
	$(PYTHON) -m flake8 --max-line-length 100 $(BINDINGS)/python tests/e2e/bindings tests/bench
	$(PYTHON) -m mypy --strict --cache-dir build/mypy $(BINDINGS)/python/worldseed
	@PYTHON=$(PYTHON) PLATFORMS='$(PLATFORMS)' $(NODE_TEST) tests/e2e/bindings/bindings.test.mjs
