//go:build js && wasm

// Package browser makes every call into JavaScript. It runs a page's logic
// against the DOM, and a worker's against its message port.
package browser

import (
	"fmt"

	"github.com/hack-pad/safejs"
)

// A value is a JavaScript value, or the error that kept us from getting it. An
// error passes through a chain of calls, to be checked once at its end.
type value struct {
	js  safejs.Value
	err error
}

// An object becomes a JavaScript object, and a list an array.
type (
	object = map[string]any
	list   = []any
)

func wrap(js safejs.Value, err error) value { return value{js, err} }

var (
	global    = value{js: safejs.Global()}
	reflectJS = wrap(safejs.Global().Get("Reflect"))
)

// get and set go through Reflect, because safejs catches what a call throws but
// not what a getter or setter does. Reading localStorage is such a getter.
func (v value) get(key any) value { return reflectJS.call("get", v, key) }

func (v value) set(key string, to any) value { return reflectJS.call("set", v, key, to) }

func (v value) call(method string, args ...any) value {
	if err := unwrap(v, args); err != nil {
		return value{err: err}
	}
	return wrap(v.js.Call(method, args...))
}

func (v value) construct(args ...any) value {
	if err := unwrap(v, args); err != nil {
		return value{err: err}
	}
	return wrap(v.js.New(args...))
}

// unwrap makes arguments ready for safejs, in place, and returns the first error among them.
func unwrap(receiver value, args []any) error {
	err := receiver.err
	for i := 0; i < len(args) && err == nil; i++ {
		switch arg := args[i].(type) {
		case value:
			args[i], err = safejs.Unsafe(arg.js), arg.err
		case list:
			err = unwrap(value{}, arg)
		}
	}
	return err
}

func (v value) present() bool { return v.err == nil && !v.js.IsNull() && !v.js.IsUndefined() }

func (v value) equal(other value) bool {
	return v.err == nil && other.err == nil && v.js.Equal(other.js)
}

func (v value) truthy() bool {
	truthy, _ := v.js.Truthy()
	return truthy
}

// attribute returns "" if an element has no such attribute.
func (v value) attribute(name string) string { return v.call("getAttribute", name).text() }

// text returns "" for anything but a string.
func (v value) text() string {
	if v.err != nil || v.js.Type() != safejs.TypeString {
		return ""
	}
	text, _ := v.js.String()
	return text
}

// number returns 0 for anything but a number.
func (v value) number() int {
	if v.js.Type() != safejs.TypeNumber {
		return 0
	}
	number, _ := v.js.Int()
	return number
}

// elements returns those of an array, or of anything with a length.
func (v value) elements() []value {
	elements := make([]value, v.get("length").number())
	for i := range elements {
		elements[i] = v.get(i)
	}
	return elements
}

// bytes copies a Uint8Array.
func (v value) bytes() []byte {
	content := make([]byte, v.get("length").number())
	copied, _ := safejs.CopyBytesToGo(content, v.js)
	return content[:copied]
}

func bytesValue(content []byte) value {
	array := global.get("Uint8Array").construct(len(content))
	if array.err == nil {
		_, array.err = safejs.CopyBytesToJS(array.js, content)
	}
	return array
}

// callback returns a JavaScript function of one argument. A panic in a callback
// would end the program, so it goes to failed instead.
func callback(call func(arg value), failed func(error)) (function value, release func()) {
	wrapped, err := safejs.FuncOf(func(_ safejs.Value, args []safejs.Value) any {
		defer func() {
			if cause := recover(); cause != nil {
				failed(fmt.Errorf("%v", cause))
			}
		}()
		call(value{js: append(args, safejs.Undefined())[0]})
		return nil
	})
	return value{wrapped.Value(), err}, wrapped.Release
}
