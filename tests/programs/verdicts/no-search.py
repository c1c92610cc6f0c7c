print(92)
