PREFIX ?= /usr/local
INSTALL_PACKAGES := sh config/packaging/install-packages.sh
ROOT = $(DESTDIR)$(abspath $(PREFIX))
STATIC_LIBS = $(shell pkg-config --static --libs $(ENGINE_PACKAGES)) -pthread -lm

.PHONY: install dist
install: all
	install -d '$(ROOT)/bin' '$(ROOT)/lib/pkgconfig' '$(ROOT)/include/worldseed' '$(ROOT)/share/man/man1'
	install -m 755 $(BUILD)/worldseed '$(ROOT)/bin'
	install -m 644 include/worldseed/*.h '$(ROOT)/include/worldseed'
	install -m 644 $(BUILD)/libworldseed.a '$(ROOT)/lib'
	install -m 755 $(BUILD)/libworldseed.so '$(ROOT)/lib/$(SONAME)'
	ln -sf $(SONAME) '$(ROOT)/lib/libworldseed.so'
	sed 's|@PREFIX@|$(abspath $(PREFIX))|; s|@VERSION@|$(VERSION)|; s|@ENGINE_LIBS@|$(STATIC_LIBS)|' config/packaging/worldseed.pc.in \
		> '$(ROOT)/lib/pkgconfig/worldseed.pc'
	sh config/packaging/manual.sh $(BUILD)/worldseed > '$(ROOT)/share/man/man1/worldseed.1'

# Only what is committed goes in, so a secret cannot.
dist:
	@mkdir -p $(BUILD)
	git archive --prefix=worldseed-$(VERSION)/ -o $(BUILD)/worldseed-$(VERSION).tar.gz HEAD
