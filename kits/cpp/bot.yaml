# To play as WebAssembly, with a counted budget in place of a clock, enter the file that this makes:
#   clang++ --target=wasm32-wasi --sysroot=/usr -std=c++20 -O2 -fno-exceptions bot.cpp -o bot.wasm
# That is for Debian's packages. With wasi-sdk, use its own clang++ and leave out --sysroot.
build: c++ -std=c++20 -O2 bot.cpp -o bot
run: ./bot
