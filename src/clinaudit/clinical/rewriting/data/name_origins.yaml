# What given_names.csv lacks. Model-written, and not checked against any register.
#
# An origin is what a reader in the US or the UK is likely to take from a name, and says nothing sure of its bearer.
# A name in no list is "general". Names after a year were commonest about then; the others take the year in
# given_names.csv, if they are in it. A name here has the sex given here, whatever the US counts say.
origins:
  British:
    male: >-
      1950 nigel graham colin trevor clive barry malcolm neville derek geoffrey ian roderick cyril cedric basil giles
      1975 stuart simon alistair alastair alasdair gavin darren neil duncan hamish fraser rupert piers barnaby jeremy
      2005 alfie archie callum calum finlay lewis ollie reggie freddie lachlan angus ewan euan
    female: >-
      1950 gillian hilary maureen pauline lesley janice glenys morag mavis enid muriel brenda wendy philippa rosalind
      1975 nicola fiona gemma kirsty alison clare tracey joanne hayley catriona lorna pippa davina kirstie
      2005 imogen freya maisie millie evie ellie isla harriet matilda eilidh georgina jemima tilly
  Irish:
    male: >-
      1955 seamus eamon eamonn padraig dermot brendan fergus fergal donal declan malachy 1995 ciaran kieran cian niall eoin
      oisin conor cormac darragh ronan tadhg cathal ruairi diarmuid colm
    female: >-
      1955 deirdre bernadette nuala maeve una oonagh eithne brid mairead dympna 1995 siobhan niamh aoife ciara sinead
      orla roisin aisling saoirse caoimhe grainne eimear sorcha clodagh
  Welsh:
    male: 1955 dafydd huw gwyn emlyn geraint alun aled ivor 1990 gareth rhys owain ieuan iwan gethin rhodri sion
    female: 1955 gwyneth olwen eirlys menna bethan nerys 1990 sian rhian rhiannon carys cerys ffion angharad nia lowri
  Hispanic:
    male: >-
      jose juan carlos luis antonio jesus miguel manuel ricardo mario alejandro jorge francisco roberto ruben diego eduardo
      javier fernando pedro raul andres rafael sergio cesar ramon armando alberto julio santiago enrique arturo alfredo
      gerardo marcos josue mateo salvador pablo ernesto hector guillermo gustavo felipe emilio rodolfo rogelio alfonso
      ramiro gilberto humberto esteban rodrigo joaquin ignacio efrain osvaldo rigoberto mauricio adolfo alvaro agustin
      gonzalo vicente rolando reynaldo tomas benito domingo eugenio federico jaime leonel lorenzo moises nestor octavio
      orlando cristian emiliano leonardo heriberto gregorio german hugo ismael joao thiago paulo jairo isidro arnulfo
      eliseo fidel genaro gerardo jacinto lazaro marcelo maximo noe porfirio refugio rosendo ulises wilfredo
    female: >-
      maria juanita carmen rosa ana yolanda adriana gabriela guadalupe elena camila valeria daniela liliana cristina
      alejandra raquel esmeralda leticia mercedes carolina margarita yesenia maribel marisol araceli blanca luz rocio
      esperanza graciela alondra beatriz consuelo dulce fernanda francisca gisela graciela ines josefina juana lourdes
      lucia magdalena mariana maritza mayra milagros noemi paola pilar rosario socorro ximena yadira yazmin yaritza xiomara
      catalina valentina elvira estela eugenia fabiola guillermina imelda isabel lorena lupita marisela marta nayeli norma
      ofelia perla ramona rebeca reyna silvia sofia susana yanira yareli zoraida itzel jimena manuela amparo concepcion
  African American:
    male: >-
      darnell deshawn jamal tyrone jermaine terrell malik demetrius deandre dashawn lamar lamont tyrell tyrese darius jalen
      jamar jamel javon devonte davon donte deonte marquis marquise tremaine trevon rashad rasheed kareem hakeem cedrick
      antwan antoine jerrell keshawn tavon tyree tyshawn dequan daquan deon dion kendrick roosevelt cornell
    female: >-
      keisha lakisha lakeisha latoya latonya latasha tanisha tamika tameka ebony imani shanice shaniqua tyesha aaliyah
      deja kenya kiara lashonda lashawn latisha latrice shameka shamika shanika shawanda takisha tawanda tomika nakia
      kenyatta jalisa shante chanel octavia aniyah zaniyah janiya niesha ayanna laquita shaquana tasha towanda
  Arabic or Muslim:
    male: >-
      1975 ahmed ahmad mohammed mohamed muhammad mohammad ali omar hassan hussein hasan ibrahim khalid tariq abdul abdullah
      mustafa mahmoud karim samir imran faisal rashid saeed salim nasser jamil farid mehmet reza mehdi
      2000 yusuf youssef bilal hamza amir ameer zain zaid usman ismail idris adnan rayyan khalil sami tarek walid
    female: >-
      1975 fatima aisha ayesha khadija amina samira nasreen shabana farida salma jamila rukhsana naima zahra fatma leila
      nadia parveen shazia farah mariam huda rania nasrin
      2000 maryam zainab yasmin yasmine amira hafsa sana noor hiba sumaya aliya halima sadia rabia iqra asma
  South Asian:
    male: >-
      1965 raj rajesh ramesh suresh sanjay vijay ajay anil sunil ashok ravi deepak manoj rakesh prakash dinesh mahesh
      venkat krishna gopal mohan arun
      1995 amit rahul rohan arjun vikram nikhil aditya karthik pranav rohit varun aarav siddharth vivek akash sachin
    female: >-
      1965 sunita geeta gita meena rekha lakshmi usha asha kavita anjali radha sita padma savita seema neeta lata indira
      1995 priya pooja neha divya deepa shreya ananya priyanka swati aditi nisha riya kavya sneha preeti shruti meera
  Chinese:
    male: 1975 jian jianguo qiang gang yong guang weidong zhiqiang haoran jianhua zhiwei wenjie xiaoming
    female: 1975 mei xiuying meiling xiaoli yan juanjuan lihua xiulan meili lijuan yuting xiaomei ying
  Japanese:
    male: 1975 hiroshi takeshi kenji satoshi takashi kazuo haruto daisuke ichiro taro
    female: 1975 keiko yoko yumiko akiko sakura naoko yuko tomoko hanako michiko emiko
  Korean:
    male: 1985 minjun jihoon donghyun sungho joonho youngho
    female: 1985 seoyeon jiyoung eunji minji soojin hyejin
  Vietnamese:
    male: 1980 tuan duc huy quang dung hieu phong
    female: 1980 huong thuy trang phuong lan hoa
  West African:
    male: 1985 kwame kofi kwabena kwaku emeka chinedu chukwuma obinna babatunde oluwaseun oluwafemi olumide tunde adebayo segun mamadou ousmane
    female: 1985 abena akosua adwoa efua ngozi chioma amara adaeze nkechi folake funmilayo yetunde abimbola aminata fatou
  Slavic:
    male: >-
      1965 ivan vladimir boris sergei igor dmitri nikolai oleg viktor stanislaw andrzej krzysztof marek
      1990 piotr tomasz pawel jakub mateusz marcin lukasz alexei andrei pavel milos
    female: >-
      1965 olga svetlana irina tatiana ludmila galina oksana danuta halina grazyna malgorzata
      1990 agnieszka katarzyna ewa kasia ekaterina anastasia yulia milena ivana zofia jelena
  Italian:
    male: giovanni angelo salvatore marco giuseppe luigi vincenzo francesco paolo matteo luca enzo alessandro vito gino rocco
    female: gianna francesca giovanna giulia chiara alessandra concetta rosaria antonella assunta carmela filomena alessia
  Greek:
    male: 1970 dimitrios georgios nikos kostas stavros yannis spiros panagiotis
    female: 1970 eleni vasiliki katerina despina stavroula dimitra ioanna
  French or German:
    male: 1960 pierre jacques francois henri philippe hans klaus wolfgang dieter jurgen helmut stefan
    female: 1960 francoise brigitte colette sylvie genevieve helga ursula ingrid gudrun heike sabine petra
  Hebrew:
    male: moshe chaim avraham yosef shlomo mordechai menachem yitzchok yaakov yehuda avi shmuel dov
    female: chaya rivka chana malka shoshana tova devorah bracha yael gittel shira tzipora

# Each line is one name, and then its familiar forms.
nicknames: >-
  william billy bill will willie liam, robert bobby bob rob robbie bert, richard ricky rick rich richie dick,
  james jimmy jim jamie jimmie, john johnny jack jon johnnie, michael mike mikey mick mickey, joseph joey joe,
  thomas tommy tom, charles charlie chuck chas, christopher chris kit, daniel danny dan, david dave davey, matthew matt,
  anthony tony, andrew andy drew, edward eddie ed ted teddy ned, kenneth kenny ken, steven steve stevie, stephen steve,
  timothy tim timmy, ronald ronnie ron, donald donnie don, jeffrey jeff, geoffrey geoff, gregory greg, nicholas nick nicky,
  benjamin ben benny, samuel sam sammy, alexander alex xander sandy, jonathan jon jonny, joshua josh, jacob jake,
  zachary zach zack, nathaniel nate nathan nat, nathan nate, patrick pat paddy, peter pete, philip phil, phillip phil,
  raymond ray, lawrence larry, gerald jerry gerry, jerome jerry, henry hank harry hal, harold harry hal, frederick fred freddie,
  albert al bert, alfred alfie alf al fred, arthur artie art, douglas doug, eugene gene, francis frank frankie, franklin frank,
  leonard lenny len leo, theodore teddy ted theo, walter walt wally, vincent vince vinny, stanley stan, russell russ,
  bradley brad, bernard bernie, dennis denny, louis lou, martin marty, oliver ollie, terence terry, reginald reggie reg,
  francisco paco pancho, jose pepe, guillermo memo, antonio tony, manuel manny, eduardo lalo eddie, mohammed mo, rajesh raj,
  elizabeth liz beth betty lizzie betsy libby eliza bess, margaret maggie peggy meg marge margie peg madge,
  katherine kate kathy katie kat kay kitty, catherine cathy kate katie cat, kathleen kathy kate katie, kathryn kathy kate katie,
  jennifer jenny jen jenn, jessica jess jessie, patricia trish pat patty patti tricia patsy, barbara barb babs barbie,
  susan susie sue suzy, suzanne susie sue, deborah debbie deb, debra debbie deb, rebecca becky becca, cynthia cindy,
  dorothy dottie dot dolly, victoria vicky vicki tori, christine chrissy chris tina, christina tina chrissy chris,
  samantha sam sammy, alexandra lexi alex sandra, amanda mandy, abigail abby gail, kimberly kim, pamela pam, sandra sandy,
  stephanie steph, theresa terri tess terry, teresa terri tess terry, virginia ginny, judith judy, jacqueline jackie,
  josephine josie jo, joanne jo, frances fran frannie, florence flo, eleanor ellie nora nell, melissa missy mel,
  melanie mel, nicole nikki, nicola nicky, valerie val, beverly bev, constance connie, gwendolyn gwen, ann annie, anne annie,
  anna annie, mary molly polly, sarah sally sadie, angela angie, janet jan, janice jan, gillian gill, megan meg, olivia liv,
  charlotte lottie charlie, isabella bella izzy, madeline maddie, madison maddie, mildred millie, lillian lily lil,
  rosemary rosie rose, martha marty, caroline carrie, carolyn carol, penelope penny, guadalupe lupita lupe, dolores lola

# Given names that are also common surnames. After a title or another name they are taken for the surname.
surnames: >-
  adams alexander ali allen anderson andrew anthony arnold arthur ashley austin bailey barry bennett benjamin benson bernard
  blair blake boyd bradford bradley brady brandon brooke brooks bruce bryan bryant burton byron calvin cameron campbell carlton
  carroll carson carter casey chandler charles chase christian christie clark clay clayton clifford clifton clinton cody cohen
  cole coleman collins conner connor conrad cooper courtney craig cruz curtis dale dalton daniel david davis dawson dean dennis
  dillon donovan douglas doyle drake duncan dwight earl edward elliot elliott ellis emerson evan everett finley fletcher floyd
  ford foster francis frank franklin frederick garrett george gilbert glenn gordon grace graham grant gray gregory griffin
  hamilton hardy harper harris harrison harvey hayden hayes henry holden holland howard hudson hunter irving isaac jackson
  jacob james jefferson jensen john johnson jordan joseph joyce keith kelley kelly kennedy kent kim king kirby kirk lambert lane
  lawrence lawson lee leon leonard leslie lester lewis lincoln lindsay lindsey lloyd logan louis love lucas lyle lynn mack mackenzie
  madison marion marshall martin mason maxwell may mckenzie michael miles miller milton mitchell monroe moore morgan morris
  morton moses murphy murray neal nelson newton nicholas noel nolan norman norris oliver owen page palmer parker patrick paul
  payton perry peter pierce porter preston quinn randall randolph ray raymond reed reese reid richard riley robert robinson
  rogers roland rose ross roy russell ryan sawyer scott shannon sheldon shelton sherman simon smith solomon spencer stanley
  sterling stewart stone stuart sullivan tanner tate taylor terry thomas todd tracy travis tucker turner tyler tyson vaughn
  vincent wade walker wallace walter ward warren washington watson wayne webster wesley wheeler whitney wiley williams willis
  wilson winston wyatt young ahmed ahmad hassan hussein ibrahim mohammed mohamed abdullah santiago salvador rosario santos

# These stand first in a full name.
leading_surnames: wang li zhang liu chen yang huang zhao wu zhou xu lin park choi nguyen tran pham tanaka suzuki sato
# A surname or a suffix that gives a sex, and would contradict a new given name.
sexed_parts: jr sr junior senior ii iii kaur singh begum bibi khatun devi kumari bin binti bint ibn thi

# These end a double given name, as in Mary Ann.
second_names: ann anne marie jane lou sue jo beth ellen louise mae jean kate luis carlos antonio manuel jose elena

# A dictionary has these, but a note that names a person so hardly uses the word.
seldom_words: >-
  john peter maria terry roger billy randy bobby bonnie jimmy victor martin harry lee chad tony sherry troy mike sally jay colleen
  derrick warren patsy hector carol heather robin dale mason jasmine holly earl dean savannah tom glen daisy brad wade noel ken
  mickey phoebe homer josh hank meg fanny dickie barney lily rosemary ivy myrtle margarita marina beau amir ameer bonny dolly
  eddy jarred ester emery chandler tucker sawyer cooper tanner rick destiny trinity sierra viola laurel piper hazel don

# Names that a note also uses as a word, an abbreviation, a place or an eponym, beyond those marked in given_names.csv.
other_senses: >-
  ada al ali alba alexa allegra alva ami ana anna asa ava bo cam cami dara del demi di dom eli ella ema eva evan ida ila ima ira isa
  jan jo kai lan lea len leo les lia lil liv lou lyn mac mae mai mal mari mel mia mo nat nia norma ola ora pam peg phil ria rita sal
  sam sami sana sara shea sid syd tia tod ty una val vic von yan ying mei gang yong dung huy duc hoa raj dov avi sion cat gill
  hal julie easter christian german india asia kenya georgia virginia carolina dakota montana
  dallas denver houston austin boston cleveland florence paris london sydney victoria adelaide geneva sofia charlotte orlando
  phoenix alexandria brooklyn chelsea madison memphis milan israel jordan lincoln hudson kent devon trenton camden santiago
  salvador guadalupe mercedes siri cortana disney stanford york addison allen barrett bell bennett bishop bowen braxton bruce
  burton carson charles colles ewing gilbert glasgow graves grover harrington harris homer horton hunter jackson jones kennedy
  lewis ludwig lyme lynch mallory mayo morton murphy nelson paget parker pierre raynaud reiter richter rockwood simmons thomas
  thompson todd turner vincent wallace watson wells whipple williams willis wilson douglas henry hodgkin weber wright
  elisa paco candida vera tanner cheyenne camila errin heather yasmin jolessa portia apri aviane kariva lessina nora sonata soma lyrica celexa mirena skyla
# And these are words, though the dictionary has them only with a capital or the table lacks them.
words: april june cat dot memo reg peg gang dung
