package serial

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// A Node is a scalar, a map or a list. It records whether it has been read, so that a reader can name
// what it has passed over. Every method takes a nil Node, which stands for a key that is absent.
type Node struct {
	text string
	line int
	// keys name the items of a map, and may repeat. A list has none.
	keys  []string
	items []*Node
	read  bool
	// ignored marks all that lies below as read too.
	ignored bool
}

// Get gives the node at a path of keys with dots between, or nil, and marks it as read.
func (n *Node) Get(path string) *Node {
	for key := range strings.SplitSeq(path, ".") {
		if n = n.child(key); n == nil {
			return nil
		}
		n.read = true
	}
	return n
}

// Has reports whether there is a node at a path, and does not mark it.
func (n *Node) Has(path string) bool {
	for key := range strings.SplitSeq(path, ".") {
		n = n.child(key)
	}
	return n != nil
}

func (n *Node) child(key string) *Node {
	if n == nil {
		return nil
	}
	if i := slices.Index(n.keys, key); i >= 0 {
		return n.items[i]
	}
	return nil
}

// Keys lists those of a map, in the file's order.
func (n *Node) Keys() []string {
	if n == nil {
		return nil
	}
	return n.keys
}

// Items gives those of a list, or the values of a map, and marks them as read.
func (n *Node) Items() []*Node {
	if n == nil {
		return nil
	}
	for _, item := range n.items {
		item.read = true
	}
	return n.items
}

// Line gives the node's line in its file, or 0.
func (n *Node) Line() int {
	if n == nil {
		return 0
	}
	return n.line
}

// Text gives a scalar as it is written.
func (n *Node) Text() string {
	if n == nil {
		return ""
	}
	return n.text
}

// FloatOr gives a number, which may be infinite, or absent for a node that is none.
func (n *Node) FloatOr(absent float64) float64 {
	if n == nil {
		return absent
	}
	x, err := strconv.ParseFloat(n.text, 64)
	if err != nil || math.IsNaN(x) {
		return absent
	}
	return x
}

// Float gives a number, or 0.
func (n *Node) Float() float64 { return n.FloatOr(0) }

// IntOr gives a whole number that is held within 32 bits and a sign, or absent.
func (n *Node) IntOr(absent int) int {
	return int(min(max(n.FloatOr(float64(absent)), -math.MaxUint32), math.MaxUint32))
}

// Int gives a whole number, or 0.
func (n *Node) Int() int { return n.IntOr(0) }

// Bool reports whether a switch is on.
func (n *Node) Bool() bool { return n.Float() != 0 || n.Text() == "true" }

// Vector gives x, y and z, with absent for any that is not there.
func (n *Node) Vector(absent float64) [3]float64 {
	return [3]float64{n.Get("x").FloatOr(absent), n.Get("y").FloatOr(absent), n.Get("z").FloatOr(absent)}
}

// A Ref points at an object: in the same file if GUID is empty, and at none if ID is 0 too.
type Ref struct {
	ID   int64
	GUID string
}

// Ref gives the reference that a node holds.
func (n *Node) Ref() Ref {
	id, _ := strconv.ParseInt(n.Get("fileID").Text(), 10, 64) // What is no number points at nothing.
	n.Ignore()
	if id == 0 {
		return Ref{}
	}
	return Ref{ID: id, GUID: strings.ToLower(n.Get("guid").Text())}
}

// Ignore marks all that lies at some paths as read or, with no path, all of the node.
func (n *Node) Ignore(paths ...string) {
	if n != nil && len(paths) == 0 {
		n.ignored = true
	}
	for _, path := range paths {
		n.Get(path).Ignore()
	}
}

// Unread lists the paths of the outermost nodes that have been neither read nor ignored.
func (n *Node) Unread() (paths []string) {
	if n == nil || n.ignored {
		return nil
	}
	for i, item := range n.items {
		key := strconv.Itoa(i)
		if n.keys != nil {
			key = n.keys[i]
		}
		if !item.read {
			paths = append(paths, key)
			continue
		}
		for _, below := range item.Unread() {
			paths = append(paths, key+"."+below)
		}
	}
	return paths
}
