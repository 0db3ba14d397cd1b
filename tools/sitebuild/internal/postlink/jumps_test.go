package postlink

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// The generated functions jump at random, so their loops overlap and have several ways in.
// Within those they stop their goroutine, move its stack, and recover from panics.
const programStart = `package main

import "runtime"

var table = make([]uint32, 250)

func pause(x uint32) uint32 {
	runtime.Gosched()
	return x + 1
}

func descend(x, depth uint32) uint32 {
	if depth == 0 {
		return x
	}
	return descend(x, depth-1) ^ depth
}

//go:noinline
func spread(a [6]uint32, more *uint32) uint32 { return a[0] ^ a[1]>>1 + a[3] - a[5]*3 + *more }

func report(f func(uint32) uint32) {
	for seed := range uint32(8) {
		result := make(chan uint32)
		go func() { result <- f(seed) }() // on a new stack, which must grow
		print(<-result, " ")
	}
	println()
}
`

var (
	// Go compiles the first defer into the function, and leaves the second to the runtime.
	guards = []string{
		"defer func() { if recover() != nil { x = ^x } }()",
		"for range 2 { defer func() { if recover() != nil { x = pause(x) } }() }",
	}
	steps = []string{
		"x ^= x >> 7",
		"x += uint32(float64(x) / 3)",
		"x += table[x>>24]", // out of range now and then
		"x = pause(x)",
		"x = descend(x, x>>24)",
		"{ var a [6]uint32; a[x%6], a[5] = x, pause(x); x = spread(a, &a[2]) }", // variables on the stack
		"for i := range x >> 30 { x += i }",
		"for range x >> 30 { x = pause(x) }",
	}
)

func randomFunction(random *rand.Rand) string {
	var text strings.Builder
	fmt.Fprintln(&text, "func(seed uint32) (x uint32) {")
	fmt.Fprintln(&text, guards[random.IntN(len(guards))])
	fmt.Fprintln(&text, "x = seed; turns := 0")
	places := 1 + random.IntN(12)
	// Each place is some jump's target, or its label would not compile.
	for place, target := range random.Perm(places) {
		fmt.Fprintf(&text, "place%d: x = x*2654435761 + %d; turns++\n", place, random.Uint32())
		fmt.Fprintln(&text, steps[random.IntN(len(steps))])
		fmt.Fprintf(&text, "if x>>31 == 0 && turns < 40 { goto place%d }\n", target)
		fmt.Fprintf(&text, "if x>>29 == 7 && turns < %d { goto place%d }\n", 40*random.IntN(2), random.IntN(places))
	}
	fmt.Fprint(&text, "return x }")
	return text.String()
}

func TestDirectJumpsChangeNoResult(t *testing.T) {
	const functions = 150
	random := rand.New(rand.NewPCG(1, 2))
	var program strings.Builder
	fmt.Fprintln(&program, programStart, "func main() {")
	for range functions {
		fmt.Fprintf(&program, "report(%s)\n", randomFunction(random))
	}
	fmt.Fprintln(&program, `println("done") }`)

	linked := compile(t, save(t, "main.go", []byte(program.String())))
	want := run(t, linked)
	if !strings.HasSuffix(want, "done\n") {
		t.Fatalf("the program fails as it is linked:\n%s", want)
	}
	if diff := cmp.Diff(want, run(t, rewritten(t, linked))); diff != "" {
		t.Error(diff)
	}
}

func TestConstantsKeepTheirSignBitClear(t *testing.T) {
	for number, want := range map[int]string{0: "\x41\x00", 63: "\x41\x3f", 64: "\x41\xc0\x00", 200: "\x41\xc8\x01", 8192: "\x41\x80\xc0\x00"} {
		if got := string(appendConstant(nil, number)); got != want {
			t.Errorf("%d gives %q, want %q", number, got, want)
		}
	}
}
