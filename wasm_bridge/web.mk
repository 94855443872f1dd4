# The browser's half of the Makefile. See docs/development/releasing.md.
NODE_BIN := node_modules/.bin
NODE_READY := node_modules/.installed
COMPILE_ENV := .cache/compile
RUNTIME := .cache/runtime
PORT ?= 8000
WEB_TESTS ?= $(sort $(shell find tests/web -name '*.test.js'))
# Folders are listed too, so that deleting a file counts as a change.
BROWSER_PYTHON := $(shell find core/scuffle wasm_bridge/scuffle_bridge -name __pycache__ -prune -o -print)

.PHONY: need-node need-chromium want-firefox web-data lint-web test-web bench-web dist table
.DELETE_ON_ERROR:

lint-web: $(NODE_READY) web-data
	$(NODE_BIN)/eslint --max-warnings 0 .
	$(NODE_BIN)/prettier --check --log-level warn "{scripts,tests,wasm_bridge}/**/*.{js,ts,css}"
	$(NODE_BIN)/tsc -p tsconfig.json
	$(NODE_BIN)/tsc -p tsconfig.worker.json
	$(NODE_BIN)/tsc -p tsconfig.scripts.json
	$(NODE_BIN)/tsc -p tsconfig.foundry.json

# The phones' test builds a wheel, so it needs the development tools.
test-web: .venv/.dev dist need-chromium $(if $(findstring firefox,$(WEB_TESTS)),want-firefox)
	node --test --test-concurrency=2 --test-reporter=spec $(WEB_TESTS)

bench-web: dist need-chromium
	node tests/web/bench.js
	node tests/bench/forecast-pyodide.js

dist: $(NODE_READY) web-data $(RUNTIME)/python_stdlib.zip $(RUNTIME)/scuffle.zip
	node scripts/dist.js

table: dist
	@$(BIN)/scuffle table --port $(PORT) $(ARGS)

web-data: .venv/.run
	$(BIN)/python scripts/web_data.py wasm_bridge/web/generated

need-node:
	@node -e 'const [a, b] = process.versions.node.split("."); process.exit(a * 1000 + +b >= 20019 ? 0 : 1)' 2>/dev/null || \
	{ echo "The page, the Foundry module and their tests need Node.js 20.19 or later: https://nodejs.org" >&2; exit 1; }
	@command -v npm >/dev/null || { echo "Scuffle needs npm, which usually comes with Node.js." >&2; exit 1; }

need-chromium: $(NODE_READY)
	@node scripts/install-chromium.js

# After Chromium, since apt-get runs one at a time.
want-firefox: need-chromium
	@node scripts/install-firefox.js

$(NODE_READY): package.json package-lock.json | need-node
	npm ci --loglevel=error
	@touch $@

$(COMPILE_ENV)/.installed: requirements/compile.txt scripts/compile-env.sh | need-python
	PYTHON="$(PYTHON)" sh scripts/compile-env.sh $(COMPILE_ENV)
	@touch $@

$(RUNTIME)/python_stdlib.zip: scripts/stdlib.txt scripts/compile_runtime.py $(COMPILE_ENV)/.installed $(NODE_READY)
	$(COMPILE_ENV)/bin/python scripts/compile_runtime.py stdlib $@

$(RUNTIME)/compiled.zip: $(BROWSER_PYTHON) scripts/browser_site.py scripts/compile_runtime.py $(COMPILE_ENV)/.installed
	$(COMPILE_ENV)/bin/python scripts/compile_runtime.py wheel $@

$(RUNTIME)/scuffle.zip: $(RUNTIME)/compiled.zip $(RUNTIME)/python_stdlib.zip scripts/finish-runtime.js scripts/check_imports.py
	node scripts/finish-runtime.js $@
