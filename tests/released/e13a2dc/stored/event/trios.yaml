version: 1
title: Trios
extends: premium
team: {size: 3}
