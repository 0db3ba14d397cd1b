// Deep makes the runtime walk a large stack, and then crashes.
package main

import "runtime"

func sum(n *int) int {
	if *n == 0 {
		runtime.GC()
		return 0
	}
	less := *n - 1
	return sum(&less) + *n
}

//go:noinline
func crash[Text ~string](text Text) { panic(text) }

type number int

func (n number) Get() int { return int(n) }

var missing interface{ Get() int } = (*number)(nil)

func callOnNil() {
	defer func() { println("recovered", recover() != nil) }()
	missing.Get()
}

func main() {
	callOnNil()
	defer func() {
		println("recovered", recover().(string))
		crash("second")
	}()
	n := 500
	println("sum", sum(&n))
	crash("first")
}
