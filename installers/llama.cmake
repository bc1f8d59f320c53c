# llama-cpp-python forces this on, but never loads it. It is half of the compiling.
set(LLAMA_BUILD_COMMON OFF)
