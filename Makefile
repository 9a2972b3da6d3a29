# Every path here is relative, so the checkout may lie in a folder whose name has spaces.
PREFIX ?= /usr/local
SCRIPTS := src/dist/build
MVN := $(SCRIPTS)/with-jdk mvn --batch-mode --quiet
STALE := $(shell test -f target/.built && find pom.xml src/main src/dist levels -newer target/.built -print -quit || echo all)

MAKEFLAGS += --no-builtin-rules
.SILENT:
.PHONY: help build check test format clean bench deb install uninstall

help:
	echo 'Play:'
	echo '  make nivel_1 ... make nivel_6, make labirinto    the first levels'
	echo '  make rodas                                       the four-wheel lock'
	echo '  make NAME                                        any levels/NAME.txt:'
	ls levels | sed -n 's/\.txt$$//p' | tr '\n' ' ' | fold -s -w 72 | sed 's/^/      /'; echo
	echo 'Develop:'
	echo '  make build                   target/hakoiri.jar and its launcher, target/hakoiri'
	echo '  make check                   the style, and the quick tests without a window or a child process'
	echo '  make test                    every check and test'
	echo '  make format                  lay the code out'
	echo '  make bench [BASELINE=DIR]    measure the speed, beside the native solvers in DIR'
	echo '  make clean                   remove what was built'
	echo 'Install:'
	echo '  make install, make uninstall [PREFIX=/usr/local] [DESTDIR=]'
	echo '  make deb                     a Debian package, in target/'

build:
ifneq ($(STALE),)
	$(SCRIPTS)/require build
	echo 'Building Hakoiri Musume...' >&2
	rm -rf target/.built target/classes && mkdir -p target && touch target/.building
	$(MVN) package -Dmaven.test.skip=true >target/build.log 2>&1 || { cat target/build.log >&2; exit 1; }
	install -m 755 src/dist/hakoiri src/dist/prepare-archive target/
	install -m 644 src/dist/window-jit.json src/dist/find-java target/
	target/prepare-archive
	mv target/.building target/.built
endif

%: levels/%.txt build
	target/hakoiri "levels/$@.txt"

check:
	$(SCRIPTS)/require build
	$(SCRIPTS)/with-jdk mvn --batch-mode --no-transfer-progress test -Pchecks,headless

test: build
	$(SCRIPTS)/require test
	target/hakoiri --version
	$(SCRIPTS)/with-display $(SCRIPTS)/with-jdk mvn --batch-mode --no-transfer-progress verify -Pchecks

format:
	$(SCRIPTS)/require build
	$(MVN) spotless:apply

clean:
	rm -rf target

bench: build
	$(SCRIPTS)/require $(if $(BASELINE),baseline,bench)
	$(MVN) package -Pbench -Dmaven.test.skip=true
	$(SCRIPTS)/with-display $(SCRIPTS)/with-jdk java -cp target/bench/hakoiri.jar hakoiri.bench.Bench "$(BASELINE)" $(ONLY)

deb: build
	$(SCRIPTS)/make-deb

install: build
	$(SCRIPTS)/install add "$(DESTDIR)" "$(PREFIX)"

uninstall:
	$(SCRIPTS)/install remove "$(DESTDIR)" "$(PREFIX)"
