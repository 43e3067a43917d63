package playback

// OnEmitterStepped has a function called as each emitter finishes its part of a step, so that a
// profiler can time them apart. It must not change the instance.
func (in *Instance) OnEmitterStepped(notify func(emitter int)) { in.emitterStepped = notify }
