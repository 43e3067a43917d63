package flat

// A Handle stands for an object that an API holds. Handles count up from 1, so a freed one never comes back,
// and each fits in a float64.
type Handle uint64

// An API holds the objects of one caller. It is for one goroutine at a time, and keeps no string or slice that it
// is given. The zero API is ready to use.
type API struct {
	objects map[Handle]any
	last    Handle
}

func (a *API) add(object any) Handle {
	if a.objects == nil {
		a.objects = make(map[Handle]any)
	}
	a.last++
	a.objects[a.last] = object
	return a.last
}

// find gives the object behind a handle. Messages call it a noun.
func find[T any](a *API, h Handle, noun string) (T, error) {
	object, held := a.objects[h]
	found, ok := object.(T)
	switch {
	case ok:
		return found, nil
	case !held && h != 0 && h <= a.last:
		return found, errorf(CodeFreed, "this %s has been freed", noun)
	}
	return found, errorf(CodeArgument, "handle %d is no %s", h, noun)
}

// Free lets go of an object. Freeing it again does nothing.
func (a *API) Free(h Handle) (err error) {
	defer a.catch(h, &err)
	delete(a.objects, h)
	return nil
}

// Objects gives the number of handles that have not been freed.
func (a *API) Objects() int { return len(a.objects) }
