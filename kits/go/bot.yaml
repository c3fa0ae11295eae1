# To play as WebAssembly, with a counted budget in place of a clock, enter the file that this makes:
#   GOOS=wasip1 GOARCH=wasm go build -buildvcs=false -o bot.wasm .
build: go build -buildvcs=false -o bot .
run: ./bot
