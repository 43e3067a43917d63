// Package project says which files belong with an effect. An effect may come from anyone, so it reads
// and writes outside its [Project] only with the user's [Consent].
package project
