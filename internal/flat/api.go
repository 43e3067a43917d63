package flat

// A Handle stands for an object that an API holds. Handles count up, so a freed one never comes back.
// Each fits in a float64, and 0 is none.
type Handle uint64

// memberBit marks the handles of what worlds play, which go stale where others are freed.
const memberBit Handle = 1 << 52

// An API holds the objects of one caller. It is for one goroutine at a time, and keeps no string or slice that it
// is given. The zero API is ready to use.
type API struct {
	objects map[Handle]any
	last    Handle
	worlds  []*world
	events  []Event
	frames  frames
}

// broken takes the place of an object that a panic may have left half changed.
type broken struct{ cause string }

func (a *API) add(object any) Handle { return a.addMarked(object, 0) }

func (a *API) addMarked(object any, mark Handle) Handle {
	if a.objects == nil {
		a.objects = make(map[Handle]any)
	}
	a.last++
	a.objects[a.last|mark] = object
	return a.last | mark
}

// find gives the object behind a handle. Messages call it a noun.
func find[T any](a *API, h Handle, noun string) (T, error) {
	object, held := a.objects[h]
	found, ok := object.(T)
	if ok {
		return found, nil
	}
	if b, ok := object.(broken); ok {
		return found, errorf(CodeInternal, "this %s cannot be used since the engine failed in it: %s", noun, b.cause)
	}
	if !held && h != 0 && h <= a.last {
		return found, errorf(CodeFreed, "this %s has been freed", noun)
	}
	return found, errorf(CodeArgument, "handle %d is no %s", h, noun)
}

// use does work on the object behind a handle.
func use[T any](a *API, h Handle, noun string, work func(T) error) (err error) {
	defer a.catch(h, &err)
	object, err := find[T](a, h, noun)
	if err != nil {
		return err
	}
	return work(object)
}

// Free lets go of an object. Freeing it again does nothing. Instances of a freed effect play on, as they do with a
// freed collision. What a freed world played goes stale.
func (a *API) Free(h Handle) (err error) {
	defer a.catch(0, &err)
	object := a.objects[h]
	delete(a.objects, h)
	switch object := object.(type) {
	case *effect:
		for _, w := range a.worlds {
			w.Forget(object.Effect)
		}
	case *world:
		a.dropWorld(object)
	case *member:
		object.Kill()
	}
	a.forgetFrames(h, object)
	return nil
}

// Objects gives the number of handles that are in use.
func (a *API) Objects() int { return len(a.objects) }
