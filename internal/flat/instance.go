package flat

import "github.com/fxeditor/fxeditor/player"

type instance struct{ *player.Instance }

type world struct{ *player.World }

// Play starts an instance of an effect.
func (a *API) Play(of Handle) (_ Handle, err error) {
	defer a.catch(0, &err)
	e, err := find[*effect](a, of, "effect")
	if err != nil {
		return 0, err
	}
	return a.add(&instance{e.Play()}), nil
}

// NewWorld gives an empty world.
func (a *API) NewWorld() Handle { return a.add(&world{player.NewWorld()}) }

// Advance plays an instance on by dt seconds.
func (a *API) Advance(h Handle, dt float64) (err error) {
	defer a.catch(h, &err)
	in, err := find[*instance](a, h, "instance")
	if err == nil {
		in.Advance(dt)
	}
	return err
}

// Checksum identifies an instance's particles.
func (a *API) Checksum(h Handle) (_ string, err error) {
	defer a.catch(h, &err)
	in, err := find[*instance](a, h, "instance")
	if err != nil {
		return "", err
	}
	return in.Checksum(), nil
}
