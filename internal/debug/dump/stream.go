package dump

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"strings"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// Write writes the State as a line of JSON. It holds one particle at a time, since the text of
// them all may be gigabytes.
func Write(to io.Writer, in *playback.Instance, withParticles bool) error {
	state := Of(in, false)
	out := &jsonStream{to: bufio.NewWriter(to)}
	emitters := state.Emitters
	state.Emitters = []Emitter{}
	out.value(state, "]}")
	for i, e := range emitters {
		out.comma(i)
		if !withParticles {
			out.value(e, "")
			continue
		}
		e.Particles = []Particle{}
		out.value(e, "]}")
		written := 0
		in.Emitter(in.Effect().EmitterIndex(effect.EmitterName(e.Name))).EachParticle(func(p *playback.ParticleState) {
			out.comma(written)
			out.value(particleOf(p), "")
			written++
		})
		out.text("]}")
	}
	out.text("]}\n")
	return cmp.Or(out.err, out.to.Flush())
}

// A jsonStream writes JSON piece by piece, and keeps the first error.
type jsonStream struct {
	to    *bufio.Writer
	piece bytes.Buffer
	err   error
}

// value leaves off an ending, so that the value's last list stays open.
func (s *jsonStream) value(v any, ending string) {
	s.piece.Reset()
	encoder := json.NewEncoder(&s.piece)
	encoder.SetEscapeHTML(false)
	s.err = cmp.Or(s.err, encoder.Encode(v))
	s.text(strings.TrimSuffix(s.piece.String(), ending+"\n"))
}

func (s *jsonStream) comma(index int) {
	if index > 0 {
		s.text(",")
	}
}

func (s *jsonStream) text(text string) { _, _ = s.to.WriteString(text) } // Flush gives the error.
