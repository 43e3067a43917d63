package panics

import (
	"fmt"
	"runtime/debug"
	"sync/atomic"
)

// A Panic is a panic that was stopped.
type Panic struct {
	// Cause is the panic's value, as text.
	Cause string
	Stack []byte
}

// Error includes the stack, as the runtime prints only that of the last goroutine to panic.
func (p *Panic) Error() string { return fmt.Sprintf("%s\n\n%s", p.Cause, p.Stack) }

// A Relay takes the first panic of some goroutines to the one that waits for them.
type Relay struct{ first atomic.Pointer[Panic] }

// Hold stops a panic and keeps it. Each goroutine defers it.
func (r *Relay) Hold() {
	switch value := recover().(type) {
	case nil:
	case *Panic:
		r.first.CompareAndSwap(nil, value)
	default:
		r.first.CompareAndSwap(nil, &Panic{fmt.Sprint(value), debug.Stack()})
	}
}

// Raise panics with what was held, if anything was, and leaves the Relay ready for more.
func (r *Relay) Raise() {
	if held := r.first.Swap(nil); held != nil {
		panic(held)
	}
}

// Catch does work, and returns its panic or nil.
func Catch(work func()) *Panic {
	var relay Relay
	func() {
		defer relay.Hold()
		work()
	}()
	return relay.first.Load()
}
