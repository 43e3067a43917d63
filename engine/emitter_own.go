package engine

import "errors"

// SetCompiledWith is SetCompiled with the simulation's own Forces and Colliders, as many as the options have, in the
// place of theirs. It keeps the slices. Copies of an emitter whose fields differ by seed can so share all else.
func (s *Simulation) SetCompiledWith(c *Compiled, seed uint64, forces []Force, colliders []Collider) error {
	if len(forces) != len(c.emitter.Forces) || len(colliders) != len(c.emitter.Colliders) {
		return errors.New("engine: SetCompiledWith needs as many forces and colliders as the options have")
	}
	if s.own == nil {
		s.own = new(emitter)
	}
	check := &s.own.check
	check.faults = nil
	for i := range forces {
		forces[i].validate(check)
	}
	for i := range colliders {
		colliders[i].validate(check)
	}
	if err := errors.Join(errors.Join(check.faults...), c.emitter.checkChange(s.state.emitter.Options)); err != nil {
		return err
	}
	s.copyEmitter(&c.emitter)
	s.own.Forces, s.own.Colliders = forces, colliders
	s.adoptEmitter(seed)
	return nil
}

// copyEmitter gives the simulation an emitter of its own, which shares another's options.
func (s *Simulation) copyEmitter(shared *emitter) {
	if s.own == nil {
		s.own = new(emitter)
	}
	room := s.own.room
	*s.own = *shared
	s.own.room = room
	s.state.emitter = s.own
}

// ownEmitter gives the emitter for a change, and copies it and its options first if they are shared. Only the
// first copy allocates.
func (s *Simulation) ownEmitter() *emitter {
	if s.state.emitter != s.own {
		s.copyEmitter(s.state.emitter)
	}
	own := s.own
	if own.room == nil {
		own.room = new(Options)
	}
	if own.Options != own.room {
		*own.room = own.options()
		own.Options = own.room
	}
	return own
}

// options gives those in force.
func (e *emitter) options() Options {
	options := *e.Options
	options.Forces, options.Colliders = e.Forces, e.Colliders
	return options
}
