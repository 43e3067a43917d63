package tree

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/internal/base/limits"
)

// An Element is a setting, or a group of them. Effekseer leaves out what is at its default, so every
// method works on nil. A path is names with "/" between them, and "" is the element itself.
type Element struct {
	Name     string
	Children []*Element

	text   string
	line   int
	parent *Element
	read   bool
	// fault is kept in the root: the first value that was not of the type asked for.
	fault *Error
}

// An Error is something that cannot be read. Line is 0 in a packed file.
type Error struct {
	Line         int
	Key, Message string
}

func (e *Error) Error() string { return e.Message }

// At gives the element at a path, or nil. That does not count as reading it.
func (e *Element) At(path string) *Element {
	for name := range strings.SplitSeq(path, "/") {
		if name != "" {
			e = e.child(name)
		}
	}
	return e
}

func (e *Element) child(name string) *Element {
	for _, child := range e.List() {
		if child.Name == name {
			return child
		}
	}
	return nil
}

// List gives the children.
func (e *Element) List() []*Element {
	if e == nil {
		return nil
	}
	return e.Children
}

// Text reads a value without the white space round it, or gives "".
func (e *Element) Text(path string) string {
	if e = e.At(path); e == nil {
		return ""
	}
	e.read = true
	return strings.TrimSpace(e.text)
}

// Float reads a number. It is held within what an effect allows, so that arithmetic on it stays finite.
func (e *Element) Float(path string, absent float64) float64 {
	text := e.Text(path)
	if text == "" {
		return absent
	}
	// Early versions wrote numbers in the user's locale.
	x, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil || math.IsNaN(x) {
		e.At(path).fail("%.40q is not a number", text)
		return absent
	}
	return min(max(x, -limits.Number), limits.Number)
}

// Int reads a whole number.
func (e *Element) Int(path string, absent int) int { return int(e.Float(path, float64(absent))) }

// Bool reads a switch.
func (e *Element) Bool(path string, absent bool) bool {
	switch text := e.Text(path); strings.ToLower(text) {
	case "true":
		return true
	case "false":
		return false
	case "":
	default:
		e.At(path).fail("%.40q is neither True nor False", text)
	}
	return absent
}

// Random reads the ends of a random number, the lesser first.
func (e *Element) Random(path string, absent float64) (low, high float64) {
	e = e.At(path)
	e.Skip("Center", "DrawnAs")
	// Early versions wrote one number for some settings that are now random.
	absent = e.Float("", absent)
	a, b := e.Float("Min", absent), e.Float("Max", absent)
	return min(a, b), max(a, b)
}

// Skip counts all at some paths as read: it is switched off, has no effect, or has been reported.
func (e *Element) Skip(paths ...string) {
	for _, path := range paths {
		e.At(path).skip()
	}
}

func (e *Element) skip() {
	if e != nil {
		e.read = true
		for _, child := range e.Children {
			child.skip()
		}
	}
}

// Choose reads a selector, whose values are the places of variants. It gives the chosen one, and skips
// the others. A variant that has no element is "".
func (e *Element) Choose(selector string, absent int, variants ...string) (choice int, chosen *Element) {
	choice = e.Int(selector, absent)
	name := ""
	if choice >= 0 && choice < len(variants) {
		name = variants[choice]
	}
	for _, variant := range variants {
		if variant != "" && variant != name {
			e.Skip(variant)
		}
	}
	if name == "" {
		return choice, nil
	}
	return choice, e.At(name)
}

// Unread gives the paths of the values below that nothing has read or skipped.
func (e *Element) Unread() []string {
	var paths []string
	for _, child := range e.List() {
		if !child.read && strings.TrimSpace(child.text) != "" {
			paths = append(paths, child.Name)
		}
		for _, path := range child.Unread() {
			paths = append(paths, child.Name+"/"+path)
		}
	}
	return paths
}

// Fault gives the first value of a root's tree that could not be read, or nil.
func (e *Element) Fault() *Error { return e.fault }

func (e *Element) fail(format string, args ...any) {
	root, key := e, e.Name
	for root.parent != nil {
		if root = root.parent; root.parent != nil {
			key = root.Name + "/" + key
		}
	}
	if root.fault == nil {
		root.fault = &Error{e.line, key, fmt.Sprintf(format, args...)}
	}
}

// A builder adds elements to a tree, within the limits.
type builder struct{ count int }

func (b *builder) add(parent *Element, name string, depth int) (*Element, error) {
	b.count++
	switch {
	case b.count > limits.ImportValues:
		return nil, fmt.Errorf("it holds more than %d values, the most that are imported", limits.ImportValues)
	case depth > limits.ImportTreeDepth:
		return nil, fmt.Errorf("its elements are nested more than %d deep, the most that is imported", limits.ImportTreeDepth)
	}
	e := &Element{Name: name, parent: parent}
	if parent != nil {
		parent.Children = append(parent.Children, e)
	}
	return e, nil
}
