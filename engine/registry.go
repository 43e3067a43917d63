package engine

import (
	"cmp"
	"errors"
	"iter"
	"reflect"
	"slices"
)

var (
	// ErrDisposed is the error for a change to a Registry or ParticleSystem that has been disposed.
	ErrDisposed = errors.New("engine: it has been disposed, and cannot change")
	// ErrRegistered is the error for registering a system that is already there.
	ErrRegistered = errors.New("engine: the system is already registered")
)

// A System is a part of a game that runs once a step. It may also be an [Initializer] or a
// [Disposer]. A Registry tells systems apart with ==, so they are usually pointers.
type System interface {
	// Priority is read when the system is registered. The lowest runs first.
	Priority() int
	Tick(tick Tick) error
}

// An Initializer is a System that prepares itself when it is registered.
type Initializer interface {
	// Init may query the registry, which already holds the system, and register others.
	Init(registry *Registry) error
}

// A Disposer is a System that tidies up when it is unregistered.
type Disposer interface {
	Dispose() error
}

// A Registry runs systems by ascending priority, and then in order of registration. The zero value
// is ready to use.
type Registry struct {
	// entries is replaced, never changed, so a step goes on over the list that it began with.
	entries           []*registration
	running, disposed bool
}

type registration struct {
	system   System
	priority int
	removed  bool
}

// Register inserts a system and then calls its Init, if it has one. During a step, it first runs in the next.
// If Init fails the system is taken out again, and not disposed.
// The function returned unregisters it, and is safe to call twice.
func (r *Registry) Register(system System) (unregister func() error, err error) {
	switch value := reflect.ValueOf(system); {
	case r.disposed:
		return nil, ErrDisposed
	case !isSet(value) || !value.Comparable():
		return nil, errors.New("engine: a system must be set and comparable, such as a pointer to a struct")
	case r.Has(system):
		return nil, ErrRegistered
	}
	entry := &registration{system: system, priority: system.Priority()}
	r.entries = append(slices.Clone(r.entries), entry)
	slices.SortStableFunc(r.entries, func(a, b *registration) int { return cmp.Compare(a.priority, b.priority) })
	if own, ok := system.(Initializer); ok {
		if err := own.Init(r); err != nil {
			r.remove(entry)
			return nil, err
		}
	}
	return func() error { return r.retire(entry) }, nil
}

// Unregister takes a system out and disposes it at once. It reports whether the system was there,
// and what its Dispose returned. During a step, the system does not run later in it.
func (r *Registry) Unregister(system System) (found bool, err error) {
	entry := r.find(system)
	if entry == nil {
		return false, nil
	}
	return true, r.retire(entry)
}

// Has reports whether a system is registered.
func (r *Registry) Has(system System) bool { return r.find(system) != nil }

// Count gives the number of systems.
func (r *Registry) Count() int { return len(r.entries) }

// Systems yields the systems in the order that they run. The loop may register and unregister.
func (r *Registry) Systems() iter.Seq[System] { return r.each }

func (r *Registry) each(yield func(System) bool) {
	for _, entry := range r.entries {
		if !entry.removed && !yield(entry.system) {
			return
		}
	}
}

// Tick runs each system once. The first error ends the step, and is returned.
func (r *Registry) Tick(tick Tick) error {
	if r.running {
		return ErrNestedStep
	}
	r.running = true
	defer func() { r.running = false }()
	for system := range r.each {
		if err := system.Tick(tick); err != nil {
			return err
		}
	}
	return nil
}

// Attach makes the registry a scheduler's step callback. The function returned restores the earlier
// callback, unless another has been installed since, and is safe to call twice.
func (r *Registry) Attach(scheduler *Scheduler) (detach func()) { return scheduler.attach(r.Tick) }

// Dispose unregisters every system, the last to run first, and returns the first error. It is final.
func (r *Registry) Dispose() (first error) {
	r.disposed = true
	for _, entry := range r.entries {
		// Deferred calls run in reverse, and not even a panic in one stops the rest.
		defer func() {
			if err := r.retire(entry); first == nil {
				first = err
			}
		}()
	}
	return nil
}

func (r *Registry) find(system System) *registration {
	for _, entry := range r.entries {
		if entry.system == system {
			return entry
		}
	}
	return nil
}

func (r *Registry) remove(entry *registration) {
	entry.removed = true
	r.entries = slices.DeleteFunc(slices.Clone(r.entries), func(e *registration) bool { return e == entry })
}

func (r *Registry) retire(entry *registration) error {
	if entry.removed {
		return nil
	}
	r.remove(entry)
	if own, ok := entry.system.(Disposer); ok {
		return own.Dispose()
	}
	return nil
}
