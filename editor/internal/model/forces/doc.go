// Package forces tells the editor what a force is made of, from the `when` and `unit` tags of its
// settings and not from its type. So a new type of force gets handles, an outline and starting
// values with no edit to the editor. [Uses] asks about one setting, and [Radii] lists the radii.
package forces
