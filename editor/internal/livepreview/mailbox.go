package livepreview

// A mailbox is a one-slot channel in which a new value replaces an unread one.
type mailbox[T any] chan T

func newMailbox[T any]() mailbox[T] { return make(mailbox[T], 1) }

// put replaces what is waiting. It never blocks, as there is only one sender.
func (m mailbox[T]) put(value T) {
	m.take()
	m <- value
}

func (m mailbox[T]) take() (value T, ok bool) {
	select {
	case value = <-m:
		return value, true
	default:
		return value, false
	}
}
