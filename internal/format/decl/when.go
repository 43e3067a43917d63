package decl

import (
	"fmt"
	"slices"
	"strings"
)

// Inactive says why the setting at path has no effect, or gives "" if it has one.
//
// A when tag holds conditions that must all hold, with ", " between them. Each is one test, or
// several with " or " between them:
//
//	type=cone|circle   the setting has one of these values
//	frameSequence      the setting is not at its default
//	!frameSequence     the setting is at its default
//	forces[].gust      the setting is not at its default in some item of the list
//
// A name is looked up beside the setting; "../" goes up a section and "/" starts from the top.
func Inactive[R any](root *R, path Path) string {
	for ; path != ""; path = path.Parent() {
		s, _, ok := Find(root, path)
		if !ok || s.when == "" || strings.HasSuffix(string(path), "]") {
			continue
		}
		for condition := range strings.SplitSeq(s.when, ", ") {
			var needs []string
			for test := range strings.SplitSeq(condition, " or ") {
				needs = append(needs, unmet(root, path.Parent(), test))
			}
			if !slices.Contains(needs, "") {
				return "Only used when " + strings.Join(needs, " or ") + "."
			}
		}
	}
	return ""
}

// OtherType reports whether the setting at path belongs to another type of shape, force or the
// like than the one chosen beside it, so that a form may leave it out.
func OtherType[R any](root *R, path Path) bool {
	s, _, ok := Find(root, path)
	if !ok {
		return false
	}
	first, _, _ := strings.Cut(s.when, ", ")
	if !strings.HasPrefix(first, "type=") && !strings.HasPrefix(first, "mode=") {
		return false
	}
	return !slices.ContainsFunc(strings.Split(first, " or "), func(test string) bool { return unmet(root, path.Parent(), test) == "" })
}

// When says, by keys and for any document, what the setting needs to have an effect, or gives "".
func (s *Setting) When() string {
	if s.when == "" {
		return ""
	}
	var conditions []string
	for condition := range strings.SplitSeq(s.when, ", ") {
		var tests []string
		for test := range strings.SplitSeq(condition, " or ") {
			name, wanted, negated := parseTest(test)
			state := "set"
			if wanted != nil {
				state = OneOf(wanted)
			} else if negated {
				state = "not set"
			}
			tests = append(tests, "`"+strings.TrimLeft(name, "./")+"` is "+state)
		}
		conditions = append(conditions, strings.Join(tests, ", or "))
	}
	return strings.Join(conditions, "; and ")
}

func parseTest(test string) (name string, wanted []string, negated bool) {
	test, negated = strings.CutPrefix(test, "!")
	name, values, compares := strings.Cut(test, "=")
	if compares {
		wanted = strings.Split(values, "|")
	}
	return name, wanted, negated
}

// unmet describes what test needs, or gives "" if it holds.
func unmet[R any](root *R, section Path, test string) string {
	name, wanted, negated := parseTest(test)
	if rest, fromTop := strings.CutPrefix(name, "/"); fromTop {
		section = ""
		name = rest
	}
	for strings.HasPrefix(name, "../") {
		if strings.HasSuffix(string(section), "]") {
			section = section.Parent()
		}
		section = section.Parent()
		name = name[len("../"):]
	}
	if list, key, inItem := strings.Cut(name, "[]."); inItem {
		return unmetByItems(root, section.Key(list), key)
	}
	s, value, ok := Find(root, section.Key(name))
	if !ok {
		panic(fmt.Sprintf("the condition %q names no setting", test))
	}
	if wanted != nil {
		if slices.Contains(wanted, fmt.Sprint(value.Interface())) {
			return ""
		}
		return s.Label + " is " + strings.NewReplacer("true", "on", "false", "off").Replace(OneOf(wanted))
	}
	switch {
	case s.IsDefault(value) == negated:
		return ""
	case negated:
		return s.Label + " is not set"
	}
	return s.Label + " is set"
}

// unmetByItems is unmet for a key that must be set in some item of a list.
func unmetByItems[R any](root *R, list Path, key string) string {
	s, items, _ := Find(root, list)
	for i := range items.Len() {
		if unmet(root, list.Index(i), key) == "" {
			return ""
		}
	}
	return "one of the " + strings.ToLower(s.Label) + " has " + key
}

// OneOf lists words as "a, b or c".
func OneOf(words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " or " + words[len(words)-1]
}
