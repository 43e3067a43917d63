package transform

import (
	"errors"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// HandDown gives the effect with a group's settings worked into its members', or why they could not look the same.
func HandDown(fx *effect.Effect, group int) (*effect.Effect, error) {
	row, plain := fx.Emitters[group], effect.NewGroup("")
	plain.Name, plain.Nesting, plain.Seed = row.Name, row.Nesting, row.Seed
	if !effect.Same(&effect.Effect{Emitters: []effect.Emitter{row}}, &effect.Effect{Emitters: []effect.Emitter{plain}}) {
		return nil, errors.New("its members would lose its settings; reset them first")
	}
	return fx, nil
}
