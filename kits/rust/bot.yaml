# To play as WebAssembly, with a counted budget in place of a clock, enter the file that this makes:
#   rustc --edition 2021 -O -C strip=debuginfo --target wasm32-wasip1 bot.rs -o bot.wasm
# It needs `rustup target add wasm32-wasip1` once.
build: rustc --edition 2021 -O bot.rs -o bot
run: ./bot
