package pixi

import (
	"encoding/hex"
	"slices"
	"strings"
)

// maxKeys bounds a list, which is sampled many times.
const maxKeys = 1000

// A value is red, green and blue from 0 to 255, or one amount and two zeros.
type value [3]float64

type key struct {
	time  float64
	value value
}

// A list is a value over a particle's life. One without keys is the amount 1.
type list struct {
	name    string
	keys    []key
	stepped bool
	ease    ease
}

func amount(n *node) value { return value{n.or(0)} }

func colour(n *node) value {
	digits := strings.TrimPrefix(strings.TrimPrefix(strings.TrimSpace(n.words()), "#"), "0x")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	channels, err := hex.DecodeString(digits)
	if err != nil || len(channels) < 3 || len(channels) > 4 {
		n.fail("is %.40q; it should be a colour such as \"#ff8800\"", n.literal)
		return value{}
	}
	// PixiJS ignores a leading alpha.
	channels = channels[len(channels)-3:]
	return value{float64(channels[0]), float64(channels[1]), float64(channels[2])}
}

func steady(v value) list { return list{keys: []key{{0, v}}} }

// readList reads {list: [...]} or {start, end}.
func readList(n *node, read func(*node) value) list {
	l := list{name: n.path()}
	entries := n.get("list")
	switch {
	case !n.given():
		return l
	case !entries.given():
		l.keys = []key{{0, read(n.need("start"))}}
		if end := n.get("end"); end.given() {
			l.keys = append(l.keys, key{1, read(end)})
		}
		return l
	}
	items := entries.items()
	if len(items) == 0 || len(items) > maxKeys {
		entries.fail("has %d entries; it should have from 1 to %d", len(items), maxKeys)
		return l
	}
	earliest := 0.0
	for _, item := range items {
		// An entry that is out of order is passed at once, as a jump.
		earliest = max(earliest, item.need("time").or(0))
		l.keys = append(l.keys, key{earliest, read(item.need("value"))})
	}
	l.stepped = n.get("isStepped").flag()
	l.ease = readEase(n.get("ease"))
	if len(l.keys) > 1 && l.keys[1].time >= 1 {
		// PixiJS blends such a pair over the whole life, stepped or not.
		l.keys = []key{{0, l.keys[0].value}, {1, l.keys[1].value}}
		l.stepped = false
	}
	return l
}

func (l list) first() value {
	if len(l.keys) == 0 {
		return value{1}
	}
	return l.keys[0].value
}

func (l list) varies() bool {
	return slices.ContainsFunc(l.keys, func(k key) bool { return k.value != l.first() })
}

// at gives the value at a share of the life.
func (l list) at(t float64) value {
	if len(l.keys) < 2 {
		return l.first()
	}
	t = l.ease.at(t)
	i := 0
	for i+2 < len(l.keys) && t > l.keys[i+1].time {
		i++
	}
	from, to := l.keys[i], l.keys[i+1]
	switch {
	case t > to.time && (l.stepped || to.time < 1):
		return to.value
	case l.stepped || from.time == to.time:
		return from.value
	}
	return from.towards(to, t)
}

func (k key) towards(next key, time float64) (v value) {
	for c := range v {
		v[c] = k.value[c] + (next.value[c]-k.value[c])*(time-k.time)/(next.time-k.time)
	}
	return v
}

// An ease remaps time through quadratic Bézier segments of equal width.
type ease []struct{ start, control, end float64 }

func readEase(n *node) ease {
	items := n.items()
	segments := make(ease, len(items))
	for i, item := range items {
		s := &segments[i]
		s.start, s.control, s.end = item.need("s").or(0), item.need("cp").or(0), item.need("e").or(0)
	}
	return segments
}

func (e ease) at(t float64) float64 {
	if len(e) == 0 {
		return t
	}
	t = min(max(t, 0), 1) * float64(len(e))
	i := min(int(t), len(e)-1)
	s := e[i]
	t -= float64(i)
	return s.start + t*(2*(1-t)*(s.control-s.start)+t*(s.end-s.start))
}
