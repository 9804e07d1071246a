// Package libraries names what a candidate's tests may import. go.mod and go.sum pin it.
package libraries

import (
	_ "github.com/stretchr/testify/assert"
	_ "github.com/stretchr/testify/mock"
	_ "github.com/stretchr/testify/require"
	_ "github.com/stretchr/testify/suite"
)
