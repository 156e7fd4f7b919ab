# The builds for other systems give the server's bytes, and under Wine they hold the locked answers.
.PHONY: test-cross
test-cross:
	@$(INSTALL_PACKAGES) wine
	@$(MAKE) all $(NODE_MODULES)
	@$(MAKE) standalone
	@$(MAKE) musl
	@$(MAKE) windows
	@$(MAKE) $(WINDOWS) build/windows/lock.exe
	@$(NODE_TEST) tests/cross/cross.test.mjs

$(BUILD)/lock.exe: $(call objects,$(call sources,tests/lock) tests/portable/plain_host.c) $(WINDOWS_PROGRAM_OBJECTS)
	$(SAY) $(CC) $(CFLAGS) $(LDFLAGS) $^ $(ENGINE_LIBS) -o $@
