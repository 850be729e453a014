name: The State After k Moves
uuid: 671bfe4d-b895-417c-88ce-b3ac0590fd59
source: hanoi-kit
# Set these two: with the licence "unknown", the problem cannot be used.
# license is one of: cc0, cc by, cc by-sa, educational, permission, public domain.
# rights_owner is whoever holds the copyright. With "public domain", leave it out.
license: unknown
# rights_owner:
validation: default
