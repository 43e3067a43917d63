package flat

import "fmt"

// A Code says what kind of thing went wrong.
type Code int32

// The codes. Callers in other languages rely on their values.
const (
	// CodeLoad is for bytes that are no effect, or a faulty one.
	CodeLoad Code = iota + 1
	// CodeName is for a parameter, trigger or emitter that the effect does not have.
	CodeName
	// CodeFreed is for a handle that was freed.
	CodeFreed
	// CodeArgument is for any other bad argument.
	CodeArgument
	// CodeInternal is for a panic.
	CodeInternal
)

// An Error is what every failed call gives.
type Error struct {
	Code    Code
	Message string
}

// Error gives the message.
func (e *Error) Error() string { return e.Message }

func errorf(code Code, format string, arguments ...any) error {
	return &Error{code, fmt.Sprintf(format, arguments...)}
}

// catch turns a panic into an error. Every call defers it, with the handle that it changes, or 0. That object is
// never used again, unless it is an effect, which nothing changes.
func (a *API) catch(h Handle, err *error) {
	cause := recover()
	if cause == nil {
		return
	}
	*err = errorf(CodeInternal, "the engine failed: %v", cause)
	switch object := a.objects[h].(type) {
	case nil, *effect:
	case *member:
		object.Kill()
	case *world:
		a.dropWorld(object)
		a.objects[h] = broken{fmt.Sprint(cause)}
	default:
		a.objects[h] = broken{fmt.Sprint(cause)}
	}
}
