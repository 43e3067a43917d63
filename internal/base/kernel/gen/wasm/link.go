package wasm

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
)

// ImportModule is the name under which Go imports the functions.
const ImportModule = "kernel"

const preamble = "\x00asm\x01\x00\x00\x00"

const customSection, typeSection, importSection, functionSection, codeSection = 0, 1, 2, 3, 10

// A linker rewrites a module's sections, in their order.
//
// Functions are numbered with the imports first. Those that it links go straight after the imports that are left,
// so Go's own functions keep their numbers, and only calls to imports change.
type linker struct {
	available []*Function
	types     [][]byte
	// linked are the functions that the module imported, and linkedTypes their entries in the function section.
	linked      []*Function
	linkedTypes []byte
	// renumbered has the new number of each import.
	renumbered []int
}

// Link gives a module from Go's linker with its imports from [ImportModule] replaced. It leaves out
// the functions that are not imported.
func Link(module []byte, functions []*Function) ([]byte, error) {
	sections, found := bytes.CutPrefix(module, []byte(preamble))
	if !found {
		return nil, errors.New("it is not a WebAssembly module")
	}
	l := linker{available: functions}
	linked := []byte(preamble)
	r := reader{rest: sections}
	for r.more() {
		id := r.byte()
		section := reader{rest: r.sized()}
		linked = appendSized(append(linked, id), l.rewrite(id, &section))
		if section.err != nil {
			r.fail(section.err)
		}
	}
	return linked, r.err
}

func (l *linker) rewrite(id byte, r *reader) []byte {
	whole := r.rest
	switch id {
	case typeSection:
		r.each(func() {
			start := r.rest
			r.byte()
			r.sized()
			r.sized()
			l.types = append(l.types, r.since(start))
		})
	case importSection:
		return l.imports(r)
	case functionSection:
		count := r.number()
		return slices.Concat(appendNumber(nil, len(l.linked)+count), l.linkedTypes, r.rest)
	case codeSection:
		return l.code(r)
	case customSection:
		if string(r.sized()) == "name" {
			return l.names(r)
		}
	}
	return whole
}

func (l *linker) imports(r *reader) []byte {
	var entries []byte
	var kept, replaced []int
	r.each(func() {
		start, number := r.rest, len(kept)+len(replaced)
		module, name := string(r.sized()), string(r.sized())
		if r.byte() != 0 {
			r.fail(fmt.Errorf("the import %s is not a function", name))
		}
		typeIndex := r.number()
		if module != ImportModule {
			kept = append(kept, number)
			entries = append(entries, r.since(start)...)
			return
		}
		replaced = append(replaced, number)
		if err := l.resolve(name, typeIndex); err != nil {
			r.fail(err)
		}
	})
	if len(replaced) == 0 {
		r.fail(errors.New("it imports no kernel: it is linked already, or was built without the wasmsimd tag"))
	}
	l.renumbered = make([]int, len(kept)+len(replaced))
	for now, before := range slices.Concat(kept, replaced) {
		l.renumbered[before] = now
	}
	return append(appendNumber(nil, len(kept)), entries...)
}

func (l *linker) resolve(name string, typeIndex int) error {
	i := slices.IndexFunc(l.available, func(f *Function) bool { return f.name == name })
	if i < 0 || typeIndex >= len(l.types) || !bytes.Equal(l.types[typeIndex], l.available[i].signature()) {
		return fmt.Errorf("no kernel fits the import %s; run make generate", name)
	}
	l.linked = append(l.linked, l.available[i])
	l.linkedTypes = appendNumber(l.linkedTypes, typeIndex)
	return nil
}

func (l *linker) code(r *reader) []byte {
	var bodies []byte
	count := len(l.linked)
	for _, f := range l.linked {
		bodies = appendSized(bodies, f.body())
	}
	r.each(func() {
		body := reader{rest: r.sized()}
		bodies = appendSized(bodies, l.redirect(&body))
		count++
		if body.err != nil {
			r.fail(body.err)
		}
	})
	return append(appendNumber(nil, count), bodies...)
}

// redirect copies a function's body, with the new numbers in its calls to imports.
func (l *linker) redirect(r *reader) []byte {
	start := r.rest
	r.each(func() {
		r.skipNumber()
		r.byte()
	})
	body := slices.Clone(r.since(start))
	for r.more() {
		start = r.rest
		opcode := r.byte()
		if opcode != opCall {
			r.skipImmediates(opcode)
			body = append(body, r.since(start)...)
			continue
		}
		callee := r.number()
		if callee < len(l.renumbered) {
			callee = l.renumbered[callee]
		}
		body = appendNumber(append(body, opCall), callee)
	}
	return body
}

// names adds the linked functions to those that profiles and stack traces show. Go names none of its imports.
func (l *linker) names(r *reader) []byte {
	const functionNames = 1
	section := appendSized(nil, []byte("name"))
	for r.more() {
		id := r.byte()
		part := r.sized()
		if id == functionNames {
			old := reader{rest: part}
			part = appendNumber(nil, len(l.linked)+old.number())
			for i, f := range l.linked {
				part = appendSized(appendNumber(part, len(l.renumbered)-len(l.linked)+i), []byte("simd."+f.name))
			}
			part = append(part, old.rest...)
		}
		section = appendSized(append(section, id), part)
	}
	return section
}
