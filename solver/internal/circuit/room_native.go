//go:build !wasm

package circuit

// Room scales the memory limits. A native program can spare more than a browser tab.
const Room = 16
