name: The State After k Moves
uuid: 671bfe4d-b895-417c-88ce-b3ac0590fd59
source: hanoi-kit
validation: default
