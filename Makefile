# The only build logic. `make help` lists the targets; docs/architecture.md has the variables.

PYTHON ?= $(or $(shell command -v python$(file <.python-version)),python3)
VENV ?= .venv
BUILD ?= build
PREFIX ?= /usr/local
LIBDIR ?= lib
DIST ?= dist
MAKEFLAGS += --jobs=$(shell nproc) --no-builtin-rules
.DELETE_ON_ERROR:

comma := ,
space := $() $()
goals = $(filter $1,$(or $(MAKECMDGOALS),all))
VERSION := $(shell sed -n 's/^__version__ = "\(.*\)"/\1/p' baracuda/__init__.py)
MAJOR := $(firstword $(subst ., ,$(VERSION)))

# --- Which GPUs to compile for

GPUS := $(shell nvidia-smi --query-gpu=compute_cap --format=csv,noheader 2>/dev/null \
                | awk '$$1 + 0 >= 8 { print $$1 * 10 }' | sort -un)
CUDA_ARCHS ?= $(or $(GPUS),$(if $(call goals,demo test test-kernels test-package sanitize lint bench),none,80 90+PTX))
archs := $(filter-out none,$(subst $(comma), ,$(subst ;, ,$(CUDA_ARCHS))))
real_archs := $(archs:+PTX=)
ptx_archs := $(patsubst %+PTX,%,$(filter %+PTX,$(archs)))
ifneq ($(shell printf '%s\n' $(real_archs) | grep -Ev '^([89][0-9]|1[0-9][0-9])?$$'),)
$(error CUDA_ARCHS is "$(CUDA_ARCHS)". Give "none", or compute capabilities from 80 up, as in "80 90+PTX")
endif

# --- Python packages, and nvcc if the system has none. With VENV empty, PYTHON is used as it is.

PY := $(if $(VENV),$(VENV)/bin/python,$(PYTHON))
ifneq ($(archs),)
found_nvcc := $(or $(NVCC),$(shell $(PYTHON) tools/find_nvcc.py 2>/dev/null))
endif
nvcc = $(or $(found_nvcc),$(shell $(PY) tools/find_nvcc.py),$(error no nvcc))
extras := $(sort $(call goals,demo lint bench) $(if $(call goals,test test-kernels test-package sanitize),demo test) \
                 $(if $(archs),$(if $(found_nvcc),,nvcc)) $(if $(GPUS),$(if $(call goals,test),cupy)))
packages := $(if $(VENV),$(VENV)/.has$(subst $(space),-,$(space)$(extras)))

# --- Which families to build: those asked for, and those whose code they call

all_families := $(filter-out core,$(patsubst native/%/ops.toml,%,$(wildcard native/*/ops.toml)))
count_calls := sort
search_calls := sort
select_calls := sort
unique_calls := count sort
asked_families := $(or $(subst $(comma), ,$(FAMILIES)),$(all_families))
ifneq ($(filter-out $(all_families),$(asked_families)),)
$(error FAMILIES is "$(FAMILIES)". Give some of: $(all_families))
endif
families := $(sort core $(foreach f,$(asked_families),$f $($f_calls)))
folders := $(addprefix native/,$(sort copy $(families)))

# --- Sources. A *.cu file belongs to the CUDA library, a *_cpu.cpp file to the CPU library, the rest to both.

tables := $(families:%=native/%/ops.toml)
cpu_sources := $(wildcard $(folders:=/*_cpu.cpp))
cuda_sources := $(wildcard $(folders:=/*.cu))
shared_sources := $(filter-out $(cpu_sources),$(wildcard $(folders:=/*.cpp)))
shared_objects := $(shared_sources:%=$(BUILD)/%.o) $(tables:native/%/ops.toml=$(BUILD)/exports/%.cpp.o)
libraries := libbaracuda_kernels_cpu.so $(if $(archs),libbaracuda_kernels.so)
.SECONDARY: $(tables:native/%/ops.toml=$(BUILD)/exports/%.cpp)

common_flags := -std=c++17 -O3 -Iinclude -Inative -MMD -MP -DBARACUDA_VERSION='"$(VERSION)"'
host_flags := $(common_flags) -fPIC -fno-exceptions -fno-semantic-interposition -Wall -Wextra $(CXXFLAGS)
cuda_flags := $(common_flags) -ccbin $(CXX) -Xcompiler -fPIC,-fno-semantic-interposition --compress-mode=size \
              --expt-relaxed-constexpr $(foreach a,$(real_archs),-gencode arch=compute_$a,code=sm_$a) \
              $(foreach a,$(ptx_archs),-gencode arch=compute_$a,code=compute_$a) $(NVCCFLAGS) \
              -DBARACUDA_ARCHITECTURES='"$(strip $(real_archs:%=sm_%) $(ptx_archs:%=compute_%))"'
# Both libraries export the same names, and one process may load both.
link_flags = --version-script=native/core/exports.map -Bsymbolic-functions --no-undefined -soname=$(soname)
# The libraries are linked again to be installed, as a wheel cannot hold the links that a versioned soname needs.
soname = $(@F:.$(VERSION)=.$(MAJOR))

define step
@mkdir -p $(@D)
@echo "[$1] $(or $2,$<)"
endef

.PHONY: all bindings headers demo test test-kernels test-package sanitize lint bench wheel install dist clean help FORCE

all: $(libraries:%=$(BUILD)/%)  ## the libraries, in build/

bindings: all baracuda_sys/_ffi.py  ## the libraries, importable from this checkout
	@rm -f baracuda_sys/*.so
	@ln -sr $(libraries:%=$(BUILD)/%) baracuda_sys/

headers:  ## rewrite include/ from the op tables
	$(PYTHON) tools/generate.py headers

demo: bindings  ## median-filter a photograph (IMAGE=path for your own)
	PYTHONPATH=. $(PY) examples/median_filter.py $(if $(IMAGE),"$(IMAGE)")

test: bindings  ## all tests, on the GPU too if there is one (ARGS= goes to pytest)
	$(PY) -m pytest $(ARGS)

test-kernels: bindings $(BUILD)/libbaracuda_kernels_emulated.so  ## the CUDA kernels' logic, with no GPU
	$(PY) -m pytest -m kernels --emulated=$(BUILD)/libbaracuda_kernels_emulated.so $(ARGS)

test-package: bindings  ## install and dist, and the C and Rust examples on them (needs pkg-config, cmake and cargo)
	CUDA_ARCHS="$(CUDA_ARCHS)" $(PY) -m pytest tests/package.py $(ARGS)

# A backward that is given one index twice keeps either value. That race is its contract, so racecheck skips it.
sanitize: bindings  ## the kernel tests under compute-sanitizer (TOOL=memcheck, racecheck, synccheck or initcheck)
	compute-sanitizer --tool $(or $(TOOL),memcheck) --error-exitcode 1 --report-api-errors no \
	  $(PY) -m pytest -m "kernels and gpu" -k "not graph and not sm80$(if $(filter racecheck,$(TOOL)), and not repeated_index)" $(ARGS)

lint: baracuda_sys/_ffi.py  ## ruff, mypy, clang-format, and that the headers are current
	$(PY) tools/generate.py check
	$(PY) -m ruff check .
	$(PY) -m ruff format --check .
	$(PY) -m mypy --strict
	$(if $(VENV),$(VENV)/bin/)clang-format --dry-run -Werror $(shell git ls-files '*.c' '*.[ch]pp' '*.cu' '*.cuh')

bench: bindings $(BUILD)/libcub_peer.so  ## time ours beside the peers on a GPU (ARGS= chooses cases)
	$(PY) -m benchmarks --cub $(BUILD)/libcub_peer.so $(ARGS)

wheel: | $(packages)  ## a wheel in dist/ that installs with no compiler
	CUDA_ARCHS="$(CUDA_ARCHS)" $(PY) -m pip wheel --verbose --no-deps --wheel-dir $(DIST) .

# A program may be running the old library, so that is unlinked rather than written over.
destination = $(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))
install: $(BUILD)/package  ## libraries, headers, and files for pkg-config, CMake and Rust, in PREFIX (and DESTDIR)
	@umask 022; mkdir -p "$(destination)"
	umask 022; cp -RP --remove-destination $</. "$(destination)"

archive = baracuda-kernels-$(VERSION)-linux-$(shell uname -m)$(if $(archs),,-cpu)
dist: $(BUILD)/package  ## the same in an archive in dist/, which works wherever it is unpacked
	@mkdir -p $(DIST)
	tar -czf $(DIST)/$(archive).tar.gz --owner=0 --group=0 --sort=name --transform='s/^\./$(archive)/S' -C $< .

clean:  ## remove what was built
	rm -rf $(BUILD) dist baracuda_sys/_ffi.py baracuda_sys/*.so

help:
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' Makefile | expand -t 14

ifneq ($(VENV),)
$(packages): pyproject.toml
	$(call step,pip,$(or $(extras),dependencies) into $(VENV))
	@test -x $(PY) || $(PYTHON) -m venv $(VENV)
	@$(PYTHON) tools/requirements.py $(extras) > $(VENV)/requirements.txt
	@$(PY) -m pip install --requirement $(VENV)/requirements.txt | grep --line-buffered -E '^(Collecting|Installing)'; \
	  exit $${PIPESTATUS[0]}
	@touch $@
$(packages): SHELL := bash
endif

baracuda_sys/_ffi.py: $(wildcard include/baracuda_kernels/*.h) tools/generate.py | $(packages)
	$(call step,cffi,$@)
	@$(PY) tools/generate.py ffi $@ > /dev/null

# Each changes only when its flags do, and then everything compiled with them is rebuilt.
$(BUILD)/host_flags $(BUILD)/cuda_flags $(BUILD)/OPS $(BUILD)/families: FORCE
	@mkdir -p $(@D)
	@echo $($(@F)) | cmp -s - $@ || echo $($(@F)) > $@

$(BUILD)/op_list.hpp: native/elementwise/functors.toml tools/functors.py $(BUILD)/OPS
	@$(PYTHON) tools/generate.py ops $@ $(OPS)

# Neither errno nor the floating-point flags are ever read, and loops that must set them cannot be vectorised.
elementwise_objects := $(foreach f,$(wildcard native/elementwise/*.c*),$(BUILD)/$f.o $(BUILD)/emulated/$f.o)
$(elementwise_objects): private host_flags += -I$(BUILD) -fno-math-errno -fno-trapping-math -ffp-contract=off
# SSE4 has the vector forms of rounding and of 64-bit comparisons.
$(filter %_cpu.cpp.o,$(elementwise_objects)): private host_flags += $(if $(filter x86_64%,$(shell $(CXX) -dumpmachine)),-msse4.2)
$(elementwise_objects): private cuda_flags += -I$(BUILD)
$(elementwise_objects): | $(BUILD)/op_list.hpp

$(BUILD)/exports/elementwise.cpp: native/elementwise/typed.toml tools/typed.py
$(BUILD)/exports/%.cpp: native/%/ops.toml tools/generate.py
	@mkdir -p $(@D)
	@$(PYTHON) tools/generate.py exports $@

$(BUILD)/exports/%.cpp.o: $(BUILD)/exports/%.cpp $(BUILD)/host_flags
	$(call step,c++)
	@$(CXX) $(host_flags) -O1 -Wno-unused-parameter -c $< -o $@

$(BUILD)/%.cpp.o: %.cpp $(BUILD)/host_flags
	$(call step,c++)
	@$(CXX) $(host_flags) -c $< -o $@

$(BUILD)/%.cu.o: %.cu $(BUILD)/cuda_flags | $(if $(found_nvcc),,$(packages))
	$(call step,nvcc $(archs))
	@$(nvcc) $(cuda_flags) -c $< -o $@

both_names = $(BUILD)/$1 $(BUILD)/$1.$(VERSION)

$(call both_names,libbaracuda_kernels_cpu.so): $(shared_objects) $(cpu_sources:%=$(BUILD)/%.o) $(BUILD)/families
	$(call step,link,$@)
	@$(CXX) -shared $(link_flags:%=-Wl,%) $(LDFLAGS) $(filter %.o,$^) -o $@

# NVIDIA's wheels keep the static runtime in lib, where nvcc does not look.
link_cuda = $(nvcc) -ccbin $(CXX) -shared -cudart static -L$(dir $(nvcc))../lib -Wno-deprecated-gpu-targets

$(call both_names,libbaracuda_kernels.so): $(cuda_sources:%=$(BUILD)/%.o) $(shared_objects) $(BUILD)/families
	$(call step,link,$@)
	@$(link_cuda) $(link_flags:%=-Xlinker %) $(filter %.o,$^) -o $@

$(BUILD)/libcub_peer.so: $(BUILD)/benchmarks/cub_peer.cu.o
	$(call step,link,$@)
	@$(link_cuda) $^ -o $@

# What is installed. Every path in it is relative, so it does not depend on PREFIX.
family_headers := $(families:%=include/baracuda_kernels/%.h)
to_prefix = $(subst $(space),/,$(patsubst %,..,$(subst /, ,$(LIBDIR))))
fill = sed -e 's|@VERSION@|$(VERSION)|; s|@MAJOR@|$(MAJOR)|; s|@TO_PREFIX@|$(to_prefix)|; s|@LIBDIR@|$(LIBDIR)|' \
           -e 's|@FAMILIES@|$(filter-out core,$(families))|'
ifneq ($(and $(call goals,install dist),$(filter /% ../%,$(LIBDIR))),)
$(error LIBDIR is "$(LIBDIR)". Give a folder within PREFIX, as in "lib64")
endif

$(BUILD)/package: private lib = $@/$(LIBDIR)
$(BUILD)/package: $(libraries:%=$(BUILD)/%.$(VERSION)) FORCE
	$(call step,package,$@)
	@rm -rf $@
	@mkdir -p $@/include/baracuda_kernels $@/share/baracuda_kernels $(lib)/pkgconfig $(lib)/cmake/baracuda_kernels
	@cp $(family_headers) $@/include/baracuda_kernels
	@sed $(foreach f,$(filter-out $(families),$(all_families)),-e '/\/$f\.h"/d') -e '' include/baracuda_kernels.h \
	  > $@/include/baracuda_kernels.h
	@cp LICENSE $@/share/baracuda_kernels
	@$(PYTHON) tools/rust.py $(family_headers) > $@/share/baracuda_kernels/baracuda_kernels.rs
	@set -e; for name in $(libraries:lib%.so=%); do \
	  cp $(BUILD)/lib$$name.so.$(VERSION) $(lib); \
	  ln -s lib$$name.so.$(VERSION) $(lib)/lib$$name.so.$(MAJOR); \
	  ln -s lib$$name.so.$(MAJOR) $(lib)/lib$$name.so; \
	  $(fill) -e "s|@NAME@|$$name|" tools/package/library.pc.in > $(lib)/pkgconfig/$$name.pc; \
	done
	@set -e; for name in config config-version; do \
	  $(fill) tools/package/$$name.cmake.in > $(lib)/cmake/baracuda_kernels/baracuda_kernels-$$name.cmake; \
	done
	@chmod -R u=rwX,go=rX $@

# The emulated library is our kernels compiled as C++, with the CPU library standing in for CUDA.
not_emulated := native/core/library
emulated_sources := $(filter-out $(not_emulated:%=%.cu),$(cuda_sources)) tests/emulator/emulator.cpp

$(BUILD)/emulated/%.o: % $(BUILD)/host_flags
	$(call step,emulate)
	@$(CXX) -Itests/emulator $(host_flags) -O1 -U_FORTIFY_SOURCE -fno-strict-aliasing -w \
	  -fsanitize=alignment -fno-sanitize-recover -x c++ -c $< -o $@

$(BUILD)/libbaracuda_kernels_emulated.so: $(emulated_sources:%=$(BUILD)/emulated/%.o) $(shared_objects) \
                                          $(not_emulated:%=$(BUILD)/%_cpu.cpp.o) $(BUILD)/families
	$(call step,link,$@)
	@$(CXX) -shared -fsanitize=alignment $(link_flags:%=-Wl,%) $(LDFLAGS) $(filter %.o,$^) -o $@

-include $(shell find $(BUILD) -name '*.d' 2>/dev/null)
