package pixi

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// largest keeps all arithmetic on a file's numbers finite.
const largest = 1e18

func (n *node) fail(format string, args ...any) {
	if n.file.fault == nil {
		n.file.fault = n.file.source.Fault(n.line, n.path(), format, args...)
	}
}

func (n *node) given() bool { return n.kind != absent }

// is reports whether the value is of a kind. Any other that is given is a fault.
func (n *node) is(want kind) bool {
	if n.given() && n.kind != want {
		n.fail("is %s; it should be %s", n.kind, want)
	}
	return n.kind == want
}

// get gives an object's member, which may be absent. As in JavaScript, the last of a name counts.
func (n *node) get(key string) *node {
	if n.is(object) {
		for _, child := range slices.Backward(n.children) {
			if child.key == key {
				child.read = true
				return child
			}
		}
	}
	return &node{file: n.file, kind: absent, parent: n, key: key, line: n.line}
}

// need is get for a member that PixiJS cannot do without.
func (n *node) need(key string) *node {
	child := n.get(key)
	if !child.given() {
		child.fail("is missing; PixiJS needs it")
	}
	return child
}

func (n *node) items() []*node {
	if !n.is(array) {
		return nil
	}
	for _, child := range n.children {
		child.read = true
	}
	return n.children
}

// or gives a number, which may be in quotes as web forms leave it, or else the fallback.
func (n *node) or(fallback float64) float64 {
	if n.kind != text && !n.is(number) {
		return fallback
	}
	value, err := strconv.ParseFloat(strings.TrimSpace(n.literal), 64)
	if err != nil || math.IsNaN(value) || math.Abs(value) > largest {
		n.fail("is %.40q; it should be a number such as 0.5, and no larger than %g", n.literal, largest)
		return fallback
	}
	return value
}

// positiveOr gives the fallback for zero and below too.
func (n *node) positiveOr(fallback float64) float64 {
	if value := n.or(0); value > 0 {
		return value
	}
	return fallback
}

func (n *node) flag() bool {
	if n.kind == number {
		return n.or(0) != 0
	}
	return n.is(boolean) && n.literal == "true"
}

func (n *node) words() string {
	if !n.is(text) {
		return ""
	}
	return n.literal
}

// choice gives a word from a fixed set, in lower case.
func (n *node) choice() string { return strings.ToLower(strings.TrimSpace(n.words())) }

func (n *node) span(from, to string) span { return between(n.get(from).or(0), n.get(to).or(0)) }

func (n *node) point() point { return point{n.get("x").or(0), n.get("y").or(0)} }

// markRead counts all within a value as read.
func (n *node) markRead() {
	n.read = true
	for _, child := range n.children {
		child.markRead()
	}
}

// unread visits the outermost values that nothing has asked for.
func (n *node) unread(visit func(*node)) {
	for _, child := range n.children {
		if child.read {
			child.unread(visit)
		} else if child.given() {
			visit(child)
		}
	}
}

// A span is a uniform random range.
type span struct{ low, high float64 }

func between(a, b float64) span { return span{min(a, b), max(a, b)} }

func (s span) times(factor float64) span { return between(s.low*factor, s.high*factor) }

func (s span) mean() float64 { return (s.low + s.high) / 2 }

type point struct{ x, y float64 }
