package flat

import "github.com/fxeditor/fxeditor/player"

type instance struct {
	*player.Instance
	effect *effect
}

func (in *instance) source() *effect { return in.effect }

func (a *API) useInstance(h Handle, work func(*instance) error) error {
	return use(a, h, "instance", work)
}

// Play starts an instance of an effect.
func (a *API) Play(of Handle, options PlayOptions) (h Handle, err error) {
	err = use(a, of, "effect", func(e *effect) error {
		list := options.list()
		h = a.add(&instance{e.Play(list[:]...), e})
		return nil
	})
	return h, err
}

// Seek is [player.Instance.Seek].
func (a *API) Seek(h Handle, time float64) (arrived bool, err error) {
	err = a.useInstance(h, func(in *instance) error {
		arrived = in.Seek(time)
		return nil
	})
	return arrived, err
}

// Finished is [player.Instance.Finished].
func (a *API) Finished(h Handle) (finished bool, err error) {
	err = a.useInstance(h, func(in *instance) error {
		finished = in.Finished()
		return nil
	})
	return finished, err
}

// Save copies an instance's state into a snapshot, or into a new one if that is 0. It gives the snapshot.
func (a *API) Save(h, into Handle) (Handle, error) {
	err := a.useInstance(h, func(in *instance) error {
		if into == 0 {
			snapshot := new(player.Snapshot)
			in.Save(snapshot)
			into = a.add(snapshot)
			return nil
		}
		snapshot, err := find[*player.Snapshot](a, into, "snapshot")
		if err == nil {
			in.Save(snapshot)
		}
		return err
	})
	return into, err
}

// Restore is [player.Instance.Restore].
func (a *API) Restore(h, from Handle) error {
	return a.useInstance(h, func(in *instance) error {
		snapshot, err := find[*player.Snapshot](a, from, "snapshot")
		if err != nil {
			return err
		}
		if err := in.Restore(snapshot); err != nil {
			return &Error{CodeArgument, err.Error()}
		}
		return nil
	})
}
