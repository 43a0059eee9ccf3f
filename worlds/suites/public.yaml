format: 1
name: public
version: '1'
dungeons:
- name: tier1-99a42dad-000000
  sha256: 0037864b7f71c19f50584c947ea3c3a14397cb60e7512ddd157b8dd76c68fbee
  optimal: 9
  generator:
    version: 1
    tier: 1
    seed: public-1
- name: tier1-99a42dad-000001
  sha256: 73c178d629dd4a98ad49e05f5fabeb70e542b724d8122801316c5c9b77251858
  optimal: 8
  generator:
    version: 1
    tier: 1
    seed: public-1/1
- name: tier1-99a42dad-000002
  sha256: a112a2bdd9253899ae9625b26c0a1df7a1733341c09de5775cfcfc3999aa1536
  optimal: 9
  generator:
    version: 1
    tier: 1
    seed: public-1/2
- name: tier1-99a42dad-000003
  sha256: a8b5f924b77c7d2c3815c6a8ab0923be7c092b6b546730a635fe1b88cf47c725
  optimal: 9
  generator:
    version: 1
    tier: 1
    seed: public-1/3
- name: tier1-99a42dad-000004
  sha256: 304fcecbade4a038c28a3b9b2e49e3a8db898a85d93d77108b515cc6543adaa4
  optimal: 9
  generator:
    version: 1
    tier: 1
    seed: public-1/4
- name: tier1-99a42dad-000005
  sha256: 7e92c0e8300c3422e1d1ea845343315ca44cbeb41834b915872272f020175934
  optimal: 9
  generator:
    version: 1
    tier: 1
    seed: public-1/5
- name: tier1-99a42dad-000006
  sha256: b73d5aff028e0c881b2412ef6d95a519c5d911a388f8a77d1bcabab7a4ff2a10
  optimal: 11
  generator:
    version: 1
    tier: 1
    seed: public-1/6
- name: tier1-99a42dad-000007
  sha256: 5c356f463151fbe72aa12cb4226ef023aea07c85091fa9faba75acd494846033
  optimal: 10
  generator:
    version: 1
    tier: 1
    seed: public-1/7
- name: tier1-99a42dad-000008
  sha256: db1c9e66b387cd20a7c3906e5b9b9533626e184ddac1b9095e59681efa7d957f
  optimal: 10
  generator:
    version: 1
    tier: 1
    seed: public-1/8
- name: tier1-99a42dad-000009
  sha256: 7a7cebadb006cd22cab48632db91521ab7846b07efb22f0f324f9583360de222
  optimal: 9
  generator:
    version: 1
    tier: 1
    seed: public-1/9
- name: tier1-99a42dad-000010
  sha256: 7c472b682ec5a85e162f6eac732e37047839bd9007c3c951977460b54e5ff65c
  optimal: 9
  generator:
    version: 1
    tier: 1
    seed: public-1/10
- name: tier1-99a42dad-000011
  sha256: 89814f820edbfda6ee6528edbf7fbc3bd74fda9fdca378784a76039b869d6050
  optimal: 10
  generator:
    version: 1
    tier: 1
    seed: public-1/11
- name: tier1-99a42dad-000012
  sha256: d0646c04cb40986e89f24a80924513ed79a239056ac9089b2b171b30710c1e24
  optimal: 9
  generator:
    version: 1
    tier: 1
    seed: public-1/12
- name: tier1-99a42dad-000013
  sha256: db227c3546e0339704375fee3dff10c4f60e823bd5f95656733b69d1502a1366
  optimal: 9
  generator:
    version: 1
    tier: 1
    seed: public-1/13
- name: tier1-99a42dad-000014
  sha256: 8ee09794277008e393c48db982af7a017eb9da7c1902f43ffc4e6a02e446448d
  optimal: 8
  generator:
    version: 1
    tier: 1
    seed: public-1/14
- name: tier1-99a42dad-000015
  sha256: 26b0a4d7f3c978fccf394d41d27bb3219827c27e1fb48f21b4c1bb6af86a7d47
  optimal: 10
  generator:
    version: 1
    tier: 1
    seed: public-1/15
- name: tier1-99a42dad-000016
  sha256: eebf813ba6ecf8a930eeaa945eb9f2ab4cde078ecd5ef45384cbee4fd3693ae3
  optimal: 8
  generator:
    version: 1
    tier: 1
    seed: public-1/16
- name: tier1-99a42dad-000017
  sha256: 24ebdfbddbb91f74cf595f8424310981b91afafd4a59f2703dcc2dbbdc3253f4
  optimal: 8
  generator:
    version: 1
    tier: 1
    seed: public-1/17
- name: tier1-99a42dad-000018
  sha256: 484b56d756acac905911c516a66d2bd058614f01dc80f82dba00177dc57c354a
  optimal: 9
  generator:
    version: 1
    tier: 1
    seed: public-1/18
- name: tier1-99a42dad-000019
  sha256: 6f1340f16de4ba23f3a910644677d54e7fb6ce2ce04d1be983117d6a44380f66
  optimal: 8
  generator:
    version: 1
    tier: 1
    seed: public-1/19
- name: tier2-6c8f76a3-000000
  sha256: d9a6a998a91d5cf07bc8c998607c92f0aa1ec0301c43ddf6bdb0ad8b6dc9e782
  optimal: 43
  generator:
    version: 1
    tier: 2
    seed: public-1
- name: tier2-6c8f76a3-000001
  sha256: b20496cddfaf0ed26bd7a36a488852f29827ef9b2a5a2da3737d65dc310fc750
  optimal: 36
  generator:
    version: 1
    tier: 2
    seed: public-1/1
- name: tier2-6c8f76a3-000002
  sha256: 97f08338d8bce2465cdabf76b929687ad485c2d50f9c31d56caecf9cc2a18dd8
  optimal: 47
  generator:
    version: 1
    tier: 2
    seed: public-1/2
- name: tier2-6c8f76a3-000003
  sha256: 7d1474d92d179cf10f57575f35f3d47bebfccf80b6bb368682a9225997c8dc1a
  optimal: 33
  generator:
    version: 1
    tier: 2
    seed: public-1/3
- name: tier2-6c8f76a3-000004
  sha256: 94d15439a727c8e34e7bfc0596f354a7709d7c004bbc928215a26caa5a1e1906
  optimal: 36
  generator:
    version: 1
    tier: 2
    seed: public-1/4
- name: tier2-6c8f76a3-000005
  sha256: d2ea08c21cefd14192796306f3af0c05480e0c6971d6781896eb911b27b20b60
  optimal: 39
  generator:
    version: 1
    tier: 2
    seed: public-1/5
- name: tier2-6c8f76a3-000006
  sha256: f43d4e428929a90a5526731547d39aee001f7db6567fd2c4749c2cbd57759392
  optimal: 36
  generator:
    version: 1
    tier: 2
    seed: public-1/6
- name: tier2-6c8f76a3-000007
  sha256: 79e3a451535a914da9ee239af87396399caf4e971583e0ff14bc541e4a8bc6b7
  optimal: 25
  generator:
    version: 1
    tier: 2
    seed: public-1/7
- name: tier2-6c8f76a3-000008
  sha256: f1a7cca509bd35cccef73b73482930816967d1d0ead8908ef96c9765213d6f4d
  optimal: 39
  generator:
    version: 1
    tier: 2
    seed: public-1/8
- name: tier2-6c8f76a3-000009
  sha256: e151ec33084e19074e5030b0261e3af4cb5746d5ed6337929a039b7e2700c57e
  optimal: 35
  generator:
    version: 1
    tier: 2
    seed: public-1/9
- name: tier2-6c8f76a3-000010
  sha256: 469467d4880cfed20fbd7854af4e800998dea41965d4d19b7f583a3a8fd31d12
  optimal: 36
  generator:
    version: 1
    tier: 2
    seed: public-1/10
- name: tier2-6c8f76a3-000011
  sha256: 737ddfc666a63bc653968ded424b759fb709ad3e01ac34312fb510457b0e7b9e
  optimal: 33
  generator:
    version: 1
    tier: 2
    seed: public-1/11
- name: tier2-6c8f76a3-000012
  sha256: 8f467c33a9c3fe94b8854037e70e30e6bcbf5291d150afe48343e77c36d6bb8d
  optimal: 38
  generator:
    version: 1
    tier: 2
    seed: public-1/12
- name: tier2-6c8f76a3-000013
  sha256: b66a0c55c553a505c10055c1dafe98ec22e3fdfd6e20359abc5b8eee7ecc55af
  optimal: 41
  generator:
    version: 1
    tier: 2
    seed: public-1/13
- name: tier2-6c8f76a3-000014
  sha256: bb0ccfadee2b3874e6430e9b39b7f01e83f6330d084b2529b5c3ab2b8af0ce9d
  optimal: 33
  generator:
    version: 1
    tier: 2
    seed: public-1/14
- name: tier2-6c8f76a3-000015
  sha256: 7c257812f805cb8f8c98e2d98ff2f3e018448e464566bd485e18049814b5fd04
  optimal: 35
  generator:
    version: 1
    tier: 2
    seed: public-1/15
- name: tier2-6c8f76a3-000016
  sha256: 88881ba4918d6531cd843b959d9348d38ffea4ba9d94eba05352cdc851bdee61
  optimal: 31
  generator:
    version: 1
    tier: 2
    seed: public-1/16
- name: tier2-6c8f76a3-000017
  sha256: 4cb1ab17bc12ceb3a043a15e6bea4c35daa4a544b5c1484ccea58efa267f718d
  optimal: 38
  generator:
    version: 1
    tier: 2
    seed: public-1/17
- name: tier2-6c8f76a3-000018
  sha256: e1b52bdb6a4127d70dc00c27976cf086871c9932d445ce587538a5e443ddff0d
  optimal: 42
  generator:
    version: 1
    tier: 2
    seed: public-1/18
- name: tier2-6c8f76a3-000019
  sha256: d8372cded93a55af83a3923cd98624c0f392bf6f49dd21c901a390c636e92c19
  optimal: 39
  generator:
    version: 1
    tier: 2
    seed: public-1/19
- name: tier3-8589d89f-000000
  sha256: 25bead3c614c8369f810fb31871bdb795172027cc80290f3a7c2a19dfd5e009d
  optimal: 48
  generator:
    version: 1
    tier: 3
    seed: public-1
- name: tier3-8589d89f-000001
  sha256: e66facb05f46a109ad7c0a417043f31f1298893f3f2613ba295a5c49861ad0c1
  optimal: 52
  generator:
    version: 1
    tier: 3
    seed: public-1/1
- name: tier3-8589d89f-000002
  sha256: 08969d890b812edb68d688d3b4074edfa414c9ea43c1c418f37541e98975f303
  optimal: 51
  generator:
    version: 1
    tier: 3
    seed: public-1/2
- name: tier3-8589d89f-000003
  sha256: 7037c396c74361e788a5f37c1b4e852facd74ba0492a1fe94ca91e3ab2d19c46
  optimal: 49
  generator:
    version: 1
    tier: 3
    seed: public-1/3
- name: tier3-8589d89f-000004
  sha256: 707764efa10def03e55652bebe683df22c6273cc42d640a7c2470e0b4b7dd9e8
  optimal: 56
  generator:
    version: 1
    tier: 3
    seed: public-1/4
- name: tier3-8589d89f-000005
  sha256: 966aac7ff2aa8d77ebfdd7b0f9cfabcd26e29effa66a1003d06942c073e64df8
  optimal: 44
  generator:
    version: 1
    tier: 3
    seed: public-1/5
- name: tier3-8589d89f-000006
  sha256: 9dc6c210dadf888284b5fe9363286e28122f1e4f0e45c3fc78e5d130838ed911
  optimal: 57
  generator:
    version: 1
    tier: 3
    seed: public-1/6
- name: tier3-8589d89f-000007
  sha256: a0fd1b4a661c9673e98426885aa31e07dfd23d00c8093c26aaa31ae5c8ef8ed8
  optimal: 48
  generator:
    version: 1
    tier: 3
    seed: public-1/7
- name: tier3-8589d89f-000008
  sha256: 650613cb2b15436e6c46e29da68401d18059a5cbbc62714805799c208b888508
  optimal: 49
  generator:
    version: 1
    tier: 3
    seed: public-1/8
- name: tier3-8589d89f-000009
  sha256: 71dff98afaf094c2708158b79cc9dd1e3878d29b71425f070dfa6d15b73b91e1
  optimal: 59
  generator:
    version: 1
    tier: 3
    seed: public-1/9
- name: tier3-8589d89f-000010
  sha256: dc3f70a1c4decf730f84f835d43fff73a714d7093117bdcf234aca4131fe1d28
  optimal: 58
  generator:
    version: 1
    tier: 3
    seed: public-1/10
- name: tier3-8589d89f-000011
  sha256: a1c0614214cc2db0adfda28495e8f77d576232f206014c0ce6fb3bee269e50d4
  optimal: 58
  generator:
    version: 1
    tier: 3
    seed: public-1/11
- name: tier3-8589d89f-000012
  sha256: ef129d4aa1f26bb2d6c4f9e65951a3f8f76f661b633ee62db2d88fd147290f45
  optimal: 55
  generator:
    version: 1
    tier: 3
    seed: public-1/12
- name: tier3-8589d89f-000013
  sha256: bdda2e1427cd3b94b88ea1c4d4700b3ce3a18c371f6074eafdb69d549c913b78
  optimal: 53
  generator:
    version: 1
    tier: 3
    seed: public-1/13
- name: tier3-8589d89f-000014
  sha256: 2d33b535f48de549ed965e2a2a57c80c673435587d736f4c838f4f932c2b4513
  optimal: 59
  generator:
    version: 1
    tier: 3
    seed: public-1/14
- name: tier3-8589d89f-000015
  sha256: 3f01ab0c82f984f9c63f19c43aeeb03361ea6f38025249680ffb0d90ae5f7e9e
  optimal: 57
  generator:
    version: 1
    tier: 3
    seed: public-1/15
- name: tier3-8589d89f-000016
  sha256: e1729e1f40f0c7e9f98a15e52f3d03ed942d13600087178cbd7685aababcf694
  optimal: 58
  generator:
    version: 1
    tier: 3
    seed: public-1/16
- name: tier3-8589d89f-000017
  sha256: 5b2da91a525e5afbdbfab9c695f8a4c73a455464f37cb1325b7795bad9f7abde
  optimal: 56
  generator:
    version: 1
    tier: 3
    seed: public-1/17
- name: tier3-8589d89f-000018
  sha256: 9996bbb257b6892780624b3223382476b98fed5430e844408974c02514652cc2
  optimal: 53
  generator:
    version: 1
    tier: 3
    seed: public-1/18
- name: tier3-8589d89f-000019
  sha256: 1147bc624710ae86ba9ef484412a7556e88ea4333a8ee7060367bbc6d2e090b2
  optimal: 44
  generator:
    version: 1
    tier: 3
    seed: public-1/19
- name: tier4-388b8b2d-000000
  sha256: d72b5c806f87064f59a9f3229b68fab1e2468be7d560aebcaf85924acf9542ef
  optimal: 118
  generator:
    version: 1
    tier: 4
    seed: public-1
- name: tier4-388b8b2d-000001
  sha256: 51f02473c02b23b29ddeb5485df7bef73fd9d9398bbb876bb693f8dbf62fe19f
  optimal: 104
  generator:
    version: 1
    tier: 4
    seed: public-1/1
- name: tier4-388b8b2d-000002
  sha256: edac7cbb92a5309f6355d01ad30f9955a74e169f5832dcf5c66a38dad7883dda
  optimal: 108
  generator:
    version: 1
    tier: 4
    seed: public-1/2
- name: tier4-388b8b2d-000003
  sha256: 6a7ed70421368f64b631a396d47fcc59edd44d28be4ab925027ccaaa4d0f6105
  optimal: 106
  generator:
    version: 1
    tier: 4
    seed: public-1/3
- name: tier4-388b8b2d-000004
  sha256: 608247344f2e397fa685538b6a9587e79538abd4092612df2acc7547246349af
  optimal: 121
  generator:
    version: 1
    tier: 4
    seed: public-1/4
- name: tier4-388b8b2d-000005
  sha256: 70b24fc7e20af4e0dcc8402491896aaae2fc1d787e1ff6ab7136e3496910e243
  optimal: 96
  generator:
    version: 1
    tier: 4
    seed: public-1/5
- name: tier4-388b8b2d-000006
  sha256: 3477ed6167425307ad9c26dfb6cb432d55cab9ff681c9e50c3e66602be263104
  optimal: 116
  generator:
    version: 1
    tier: 4
    seed: public-1/6
- name: tier4-388b8b2d-000007
  sha256: 85d50edf37905561eea3d7c357e5c2613ab8157ce31d306ef450baa56382ea91
  optimal: 105
  generator:
    version: 1
    tier: 4
    seed: public-1/7
- name: tier4-388b8b2d-000008
  sha256: f6cc43618be6ee9f3feff1b46f97eeec2b2d500e7bade7a21d296866927486ea
  optimal: 107
  generator:
    version: 1
    tier: 4
    seed: public-1/8
- name: tier4-388b8b2d-000009
  sha256: 6dc255af0062f8546824a26cdf93520967a24fa30ceb3deb72d9e495aa78c93a
  optimal: 111
  generator:
    version: 1
    tier: 4
    seed: public-1/9
- name: tier4-388b8b2d-000010
  sha256: 571a8618e951117adf1c89d63a9190872759e99fffa64abf01d1f299972b5ad0
  optimal: 101
  generator:
    version: 1
    tier: 4
    seed: public-1/10
- name: tier4-388b8b2d-000011
  sha256: 43aee0829756ce68743c82fda65092d060a9ee2b54dc0fb30a49627e007b78df
  optimal: 106
  generator:
    version: 1
    tier: 4
    seed: public-1/11
- name: tier4-388b8b2d-000012
  sha256: 48fd0aac27148ee8f8ca5f7a466fd6c00559dcdc2d6ff0728efd1e6ab5b47a1f
  optimal: 111
  generator:
    version: 1
    tier: 4
    seed: public-1/12
- name: tier4-388b8b2d-000013
  sha256: 4db3da4a78bfd789403c37d3abffca7830e190567fa1673f739b339d1cd4d469
  optimal: 98
  generator:
    version: 1
    tier: 4
    seed: public-1/13
- name: tier4-388b8b2d-000014
  sha256: f7490e077baeed076ff53488bb0cbb1f854205b45e253dfc3fbaaad159c87b66
  optimal: 96
  generator:
    version: 1
    tier: 4
    seed: public-1/14
- name: tier4-388b8b2d-000015
  sha256: ce8ccd0724c07958e4ae6a7634886385a2f9c3d737f185c38a3870af0e9f3170
  optimal: 106
  generator:
    version: 1
    tier: 4
    seed: public-1/15
- name: tier4-388b8b2d-000016
  sha256: 007bfca669629f63975fa56e8217faed4d9cb905ec34d651fb9e0dd37e7a2cd5
  optimal: 113
  generator:
    version: 1
    tier: 4
    seed: public-1/16
- name: tier4-388b8b2d-000017
  sha256: b0ec071aa77aa7506c62cc935eceb6083b87defa2fadce592fd25e6fdee61630
  optimal: 103
  generator:
    version: 1
    tier: 4
    seed: public-1/17
- name: tier4-388b8b2d-000018
  sha256: 6c246cd504ae0a7775feb7324a79434c74cf1c527cb38a0658b40242bfd5392f
  optimal: 107
  generator:
    version: 1
    tier: 4
    seed: public-1/18
- name: tier4-388b8b2d-000019
  sha256: a25001d354f29225a2bef8f3aa352cde071d71e4ffb852926e31a88b0ba2512a
  optimal: 120
  generator:
    version: 1
    tier: 4
    seed: public-1/19
- name: tier5-3763ea8d-000000
  sha256: daaa1531b00ed84e0defcdc66cc8bc8f6014f572d6668f80d25b26064f3c0444
  optimal: 181
  generator:
    version: 1
    tier: 5
    seed: public-1
- name: tier5-3763ea8d-000001
  sha256: e5946d567a46482cfdc5b6faf2e59b1875ef8fdd8ca53a54041852fc8ba86c6d
  optimal: 168
  generator:
    version: 1
    tier: 5
    seed: public-1/1
- name: tier5-3763ea8d-000002
  sha256: edbaea46e7962eaa9065c9a0e7be2f85e4fb8821aa8bb8953d6522f1ccf87c4e
  optimal: 184
  generator:
    version: 1
    tier: 5
    seed: public-1/2
- name: tier5-3763ea8d-000003
  sha256: 322044ff4655150340f76392e5401103db291e8e4ba2cc1a15fb736daafedc6a
  optimal: 202
  generator:
    version: 1
    tier: 5
    seed: public-1/3
- name: tier5-3763ea8d-000004
  sha256: fbab93ac6bcabaeb8cc92c3f8d350c40a38eae91be5fba4ef253b51785765ce0
  optimal: 173
  generator:
    version: 1
    tier: 5
    seed: public-1/4
- name: tier5-3763ea8d-000005
  sha256: 78a59be56411374c98f0a59fba71a9b8ade103684b8a3e57dc07df6ce9fdc65f
  optimal: 187
  generator:
    version: 1
    tier: 5
    seed: public-1/5
- name: tier5-3763ea8d-000006
  sha256: 6723bc14fd75d4dc8f475dabf4b61cffa7d49237db58dda6949825f5ac813697
  optimal: 209
  generator:
    version: 1
    tier: 5
    seed: public-1/6
- name: tier5-3763ea8d-000007
  sha256: 7fb20999c06a5edcf1a80cf251c10732f104fd458b4204497dc907566f2fd39e
  optimal: 186
  generator:
    version: 1
    tier: 5
    seed: public-1/7
- name: tier5-3763ea8d-000008
  sha256: 74db5f735215b5baca43a2bd185e04c581d8532fba988ead8d84decec5768ea3
  optimal: 185
  generator:
    version: 1
    tier: 5
    seed: public-1/8
- name: tier5-3763ea8d-000009
  sha256: 20d832541f2d03e3c477077260f16664bba6231ac9855f530eb3ca938f510a78
  optimal: 211
  generator:
    version: 1
    tier: 5
    seed: public-1/9
- name: tier5-3763ea8d-000010
  sha256: 3b696c3bd28d5b3d53fa32d1e523d6f18089706c33b0532055bda2882acf5601
  optimal: 192
  generator:
    version: 1
    tier: 5
    seed: public-1/10
- name: tier5-3763ea8d-000011
  sha256: d1aa7ba6f18ca57abe755efc9402f44470e344532b5aaea5aed845ef333200b0
  optimal: 193
  generator:
    version: 1
    tier: 5
    seed: public-1/11
- name: tier5-3763ea8d-000012
  sha256: b3e8182565182a41f400a1726056cba241487a15dd16b6ec3da0b8da2f966bc9
  optimal: 193
  generator:
    version: 1
    tier: 5
    seed: public-1/12
- name: tier5-3763ea8d-000013
  sha256: ed2cfbf184db794926ffeabb1c98df7d3a9b0c6a704c6a8b9fd6145144c5c653
  optimal: 196
  generator:
    version: 1
    tier: 5
    seed: public-1/13
- name: tier5-3763ea8d-000014
  sha256: e83b02101d325a866a4d60383801f6e90759135fafcb701c0b48bf126d0de1ca
  optimal: 175
  generator:
    version: 1
    tier: 5
    seed: public-1/14
- name: tier5-3763ea8d-000015
  sha256: 9222ff318aee28f802a80b52c176c57a4b69802bfd47af37dec51890bef69680
  optimal: 191
  generator:
    version: 1
    tier: 5
    seed: public-1/15
- name: tier5-3763ea8d-000016
  sha256: 084d991115051ce92497399ffc2f17a23cd2cd05740bae6552932c33a662b9d3
  optimal: 200
  generator:
    version: 1
    tier: 5
    seed: public-1/16
- name: tier5-3763ea8d-000017
  sha256: 929474313618b5b1970e631b11b33af239f0027fe81508c63331b66fa79ada3c
  optimal: 203
  generator:
    version: 1
    tier: 5
    seed: public-1/17
- name: tier5-3763ea8d-000018
  sha256: 80b981b72aac6bd5ec75b9e3d963e5ee191e6defeb4d40c931517adde8590731
  optimal: 191
  generator:
    version: 1
    tier: 5
    seed: public-1/18
- name: tier5-3763ea8d-000019
  sha256: 5e1f7fd0e34fd5dc3491f42a7087070173415a002e2d5fac2fd78e975cf0acdd
  optimal: 190
  generator:
    version: 1
    tier: 5
    seed: public-1/19
