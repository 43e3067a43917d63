// Command unwind does all that makes Go's runtime read its function tables: it grows a stack, collects
// garbage that only frames refer to, and recovers from panics by each kind of deferred call.
package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

func main() {}

// sum gives 1 + 2 + ... + n, from numbers that lie on the heap during a collection.
func sum(n int) int {
	if n == 0 {
		runtime.GC()
		for range 10000 {
			escaped = &[2]int{-1, -1}
		}
		return 0
	}
	held := &[2]int{n}
	escaped = held
	return sum(n-1) + held[0]
}

var escaped *[2]int

type catcher struct{ caught *any }

func (c catcher) catch() { *c.caught = recover() }

func catchInto(caught *any) { *caught = recover() }

func third(list []int) int { return list[2] }

func throughInterface() (caught any) {
	var c interface{ catch() } = &catcher{&caught}
	for range 1 {
		defer c.catch()
	}
	return third(nil)
}

func withArgument() (caught any) {
	defer catchInto(&caught)
	return *escapedNil
}

var escapedNil *int

var absent interface{ catch() } = (*catcher)(nil)

func inWrapper() (caught any) {
	defer func() { caught = recover() }()
	absent.catch()
	return nil
}

//go:wasmexport run
func run() {
	fmt.Println(sum(2000))
	fmt.Println(throughInterface())
	fmt.Println(withArgument())
	fmt.Println(inWrapper())
	fmt.Print(string(debug.Stack()))
}
