# Each folder of tests/lock holds a release's answers. G=generator limits these to one generator.
LOCK_FILES := $(wildcard tests/lock/*/answers/$(or $(G),*).txt)
LOCK_ARGUMENTS = $(patsubst %/answers/,%,$(dir $*)) $(notdir $*)

$(BUILD)/lock: $(call objects,$(call sources,tests/lock) tests/portable/plain_host.c) \
		$(SERVER_OBJECTS) $(DISPATCH_OBJECTS) $(LIBRARY_OBJECTS)
	$(SAY) $(CC) $(CFLAGS) $(LDFLAGS) $^ $(PACKAGE_LIBS) -o $@

.PHONY: test-lock corrected
test-lock: $(LOCK_FILES:%.txt=%.check)
	@echo "$$(cat $(LOCK_FILES) | grep -cE '^(fact|picture) ') released answers hold."

corrected: $(LOCK_FILES:%.txt=%.correct)

%.check: $(BUILD)/lock
	@$< check $(LOCK_ARGUMENTS)

%.correct: $(BUILD)/lock
	@list=$(subst /answers/,/corrected/,$*).txt; mkdir -p $$(dirname $$list); \
		$< correct $(LOCK_ARGUMENTS) > $$list; status=$$?; [ -s $$list ] || rm $$list; exit $$status
